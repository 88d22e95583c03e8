// The game's share of the feed, the cards and the GM's inbox.

import { Ban } from "lucide";
import { Do } from "../../controls/Button";
import type { Card, Conclusion, Entry, Narration } from "../../protocol";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/Avatar";
import { charactersIn } from "./characters";
import { Opening } from "./moves/Opening";
import { Telling } from "./pieces";

export function Told({ entry }: { entry: Narration | Conclusion }) {
  return <Telling told={entry} />;
}

export function EntryActions({ entry }: { entry: Entry }) {
  const view = useView();
  const about = { entry: entry.id };
  if (entry.kind === "narration") {
    return <Do offer={view.offer("narration.veto", about)} fields={about} look="quiet" icon={Ban} />;
  }
  return entry.kind === "roll" ? (
    <Do
      offer={view.offer("hand.void", about)}
      fields={about}
      look="quiet"
      class="edge-void"
      confirm="They will roll again."
    />
  ) : null;
}

export function ConflictActions({ card, close }: { card: Card; close(): void }) {
  return card.kind === "conflict" ? <Opening title={card.title} done={close} /> : null;
}

export function Inbox() {
  const view = useView();
  const asking = charactersIn(view).filter(({ id }) => view.offer("tag.answer", { character: id }));
  if (asking.length === 0) return null;
  return (
    <section class="panel inbox stack" aria-label="Tag dice to approve">
      {asking.map(({ id, seat, name, tag, tag_claims }) => (
        <div key={id} class="row">
          <Avatar seat={seat} subject={id} name={name} />
          <p class="grow edge-asks">
            <b>{name}</b> played their Tag{tag_claims > 1 && ` ${tag_claims} times`}: <i>{tag}</i>
          </p>
          <Do look="primary" command={{ type: "tag.answer", character: id, accept: true }}>
            Give the die
          </Do>
          <Do look="quiet" command={{ type: "tag.answer", character: id, accept: false }}>
            Not this time
          </Do>
        </div>
      ))}
    </section>
  );
}
