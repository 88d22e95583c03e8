import { Lightbulb, Radio, Users, Vote } from "lucide";
import { lazy } from "../controls/lazy";
import { useView } from "../room/hooks";
import type { View } from "../room/view";
import type { Feature } from "../table/feature";

const Notices = lazy(async () => (await import("./gm/Notices")).Notices);
const PollLine = lazy(async () => (await import("./PollLine")).PollLine);

const pageIsOpen = (view: View): boolean => Boolean(view.find("spectators")?.key);

/** Whether anyone could vote: on the spectators' page, or in a stream's chat. */
export const hasVoters = (view: View): boolean =>
  pageIsOpen(view) || view.all("remote_link").some(({ action }) => action === "chat_votes");

function Notice() {
  const view = useView();
  const waiting = view.find("poll") ?? view.find("cheers")?.full ?? view.find("suggestion_box");
  const poll = view.find("poll");
  // The GM's own notice names the winner.
  const line = poll && !(view.gm && poll.winner !== null);
  return (
    <>
      {view.gm && waiting && <Notices />}
      {line && <PollLine />}
    </>
  );
}

export const spectators: Feature = {
  Notice,
  sections: [
    { place: "Show", gmOnly: true, when: hasVoters, Body: lazy(async () => (await import("./gm/Ask")).AskButtons) },
  ],
  panels: [
    {
      place: "Show",
      title: "Spectators",
      hint: "A page for viewers and guests, with polls and cheers",
      icon: Users,
      gmOnly: true,
      Body: lazy(async () => (await import("./gm/SpectatorsPanel")).SpectatorsPanel),
    },
    {
      place: "Show",
      title: "Poll",
      hint: "Let the spectators choose",
      icon: Vote,
      gmOnly: true,
      when: hasVoters,
      Body: lazy(async () => (await import("./gm/PollForm")).PollForm),
    },
    {
      place: "Show",
      title: "Suggestions",
      hint: "Ask the spectators for a name, a Complication or a twist",
      icon: Lightbulb,
      gmOnly: true,
      when: pageIsOpen,
      Body: lazy(async () => (await import("./gm/Suggestions")).Suggestions),
    },
    {
      place: "Show",
      title: "Remote control",
      hint: "Links for a Stream Deck or a chat bot",
      icon: Radio,
      gmOnly: true,
      Body: lazy(async () => (await import("./gm/RemoteLinks")).RemoteLinks),
    },
  ],
};
