import { Zap } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { toCommand } from "../../controls/Button";
import { useRoom } from "../../room/hooks";
import type { View } from "../../room/view";
import { type Found, useAdditions } from "../feature";
import { useOpenable } from "./documents";
import { openDocument, openPanel, openPlace } from "./navigation";
import { usePlaces } from "./places";

const MOST_FOUND = 40;

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLocaleLowerCase();

/** Offers that need nothing filled in. Their buttons ask first, or need their surroundings, so these are left out. */
const NOT_FOUND = /^(step|seat|knock|room|safety|session|challenge\.abandon)\b/;

function actions(view: View): Found[] {
  const labels = view.offers.map(({ label }) => label);
  return view.offers
    .filter(({ type, fields, warning }) => Object.keys(fields).length === 0 && !warning && !NOT_FOUND.test(type))
    .filter(({ label }) => labels.indexOf(label) === labels.lastIndexOf(label))
    .map((offer) => ({ title: offer.label, hint: offer.hint || "Action", icon: Zap, command: toCommand(offer) }));
}

/** What matches the typed words, best first. `complete` is false until the features' finders have answered. */
export function useFound(text: string): { found: Found[]; complete: boolean } {
  const room = useRoom();
  const places = usePlaces();
  const openable = useOpenable();
  const additions = useAdditions();
  const [answer, setAnswer] = useState<{ text: string; found: Found[] }>();
  const words = folded(text).split(/\s+/).filter(Boolean);
  function matches(...texts: (string | undefined)[]): boolean {
    const all = folded(texts.join(" "));
    return words.every((word) => all.includes(word));
  }

  useEffect(() => {
    let wanted = true;
    const asked = additions.map(async ({ finder }) => (await finder?.())?.({ room, text: text.trim(), matches }) ?? []);
    Promise.allSettled(asked).then((results) => {
      const found = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
      if (wanted) setAnswer({ text, found });
    });
    return () => {
      wanted = false;
    };
  }, [text, room.view.offers]);

  const named: Found[] = [
    ...places.map(({ place, title, icon }) => ({ title, icon, hint: "Place", open: () => openPlace(place) })),
    ...places.flatMap(({ panels, title: place }) =>
      panels.map(({ title, icon, hint }) => ({ title, icon, hint: hint ?? place, open: () => openPanel(title) })),
    ),
    ...openable.map(({ id, title, icon, noun }) => ({ title, icon, hint: noun, open: () => openDocument(id) })),
    ...actions(room.view),
  ];
  const complete = answer?.text === text;
  const typed = words.join(" ");
  const rank = ({ title }: Found) => (folded(title).startsWith(typed) ? 0 : matches(title) ? 1 : 2);
  const found = [...named.filter(({ title, hint }) => matches(title, hint)), ...(complete ? answer.found : [])];
  return { found: found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_FOUND), complete };
}
