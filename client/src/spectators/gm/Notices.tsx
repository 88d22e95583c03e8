import { Lightbulb, Megaphone, Vote } from "lucide";
import { Button, CommandButton } from "../../controls/Button";
import type { Poll } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { openPanel } from "../../table/frame/navigation";
import { Icon } from "../../ui/Icon";
import { sum } from "../../ui/sum";
import { TimeLeft } from "../Poll";
import { useCounts, votesText } from "../state";
import "./gm.css";

function PollNotice({ poll }: { poll: Poll }) {
  const view = useView();
  const total = sum(useCounts(poll));
  const settle = view.offer("poll.settle");
  const scene = view.offer("poll.show_scene");
  let words = `The poll is open: ${votesText(total)}.`;
  if (settle) words = total ? "The poll is tied. Which wins?" : "Nobody voted. Choose one yourself?";
  if (poll.winner !== null) words = `“${poll.options[poll.winner]}” won the poll.`;
  return (
    <section class="panel inbox row spectators-notice" aria-label="The poll">
      <Icon of={Vote} />
      <p class="grow">
        {words}
        {poll.closes && !poll.counts && <TimeLeft until={poll.closes} />}
      </p>
      <CommandButton offer={view.offer("poll.close")} look="primary" />
      {settle && (
        <div class="row poll-tied">
          {optionsOf(settle, "option").map((option) => (
            <CommandButton key={option} offer={settle} fields={{ option }}>
              <span class="one-line">{poll.options[Number(option)]}</span>
            </CommandButton>
          ))}
        </div>
      )}
      <CommandButton offer={scene} look="primary" />
      <CommandButton offer={view.offer("poll.make_card")} look={scene ? undefined : "primary"} />
      <CommandButton
        key={Boolean(poll.counts)}
        offer={view.offer("poll.dismiss")}
        look="quiet"
        confirm={!poll.counts && total ? "Call it off, and throw its votes away?" : undefined}
      />
    </section>
  );
}

/** What the spectators have brought, and waits for the GM. */
export function Notices() {
  const { view, inbox } = useRoom();
  const [poll, full, box] = [view.find("poll"), view.find("cheers")?.full, view.find("suggestion_box")];
  const taking = view.offer("cheers.take_momentum");
  const count = box && inbox?.box === box.id ? inbox.suggestions.length : 0;
  return (
    <>
      {poll && <PollNotice poll={poll} />}
      {full && (
        <div class="panel inbox row spectators-notice" role="status">
          <Icon of={Megaphone} />
          <p class="grow">
            The spectators filled a meter: <b>{full.name}</b>
          </p>
          <CommandButton offer={taking} look="primary" />
          <CommandButton offer={view.offer("cheers.answer", { accept: true })} look={taking ? "quiet" : "primary"}>
            {taking && "Only tell it"}
          </CommandButton>
          <CommandButton offer={view.offer("cheers.answer", { accept: false })} look="quiet" />
        </div>
      )}
      {box && (
        <section class="panel inbox row spectators-notice" aria-label="The suggestions">
          <Icon of={Lightbulb} />
          <p class="grow">{count === 1 ? "1 suggestion so far." : `${count} suggestions so far.`}</p>
          <Button onClick={() => openPanel("Suggestions")}>Read them</Button>
        </section>
      )}
    </>
  );
}
