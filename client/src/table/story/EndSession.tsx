import { Clapperboard, Star } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton, toCommand } from "../../controls/Button";
import { Switch } from "../../controls/Fields";
import { useAction } from "../../controls/useAction";
import { useQuery, useRoom, useView } from "../../room/hooks";
import { useGame } from "../feature";
import { useRevisions } from "../feed/useRevisions";
import { showStage } from "../frame/navigation";
import "./end-session.css";

function Highlights() {
  const found = useQuery({ type: "session.highlights", after: useView().one("session").began }, useRevisions());
  if (!found?.moments.length) return null;
  return (
    <section class="stack">
      <div>
        <h3>Moments to keep</h3>
        <p class="hint">Starred moments go into the credits, and into next time’s “Previously on…”.</p>
      </div>
      <ul class="highlights">
        {found.moments.map(({ entry, text, caption, starred }) => (
          <li key={entry}>
            <CommandButton
              look="bare"
              class="list-row highlight"
              icon={Star}
              pressed={starred}
              command={{ type: "moment.star", entry, starred: !starred }}
            >
              <span class="grow">{caption || text}</span>
            </CommandButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EndSession({ close }: { close(): void }) {
  const { view, connection, status } = useRoom();
  const { SessionEnd } = useGame();
  const { run, busy, refusal } = useAction();
  // Keep the offer from when the panel opened. It names the session, so a panel left open cannot end a later one.
  const [offer] = useState(view.offer("session.end"));
  const [fields, setFields] = useState<object>({});
  const [credits, setCredits] = useState(true);
  if (!offer) return <p class="empty">This session has ended.</p>;
  const end = () =>
    run(async () => {
      await connection.command(toCommand(offer, fields));
      // A step of its own, so that the ending can still be undone after the credits are taken down.
      if (credits) await connection.command({ type: "title_card.show", kind: "credits" });
      close();
      showStage();
    });
  return (
    <div class="stack loose end-session">
      {SessionEnd && <SessionEnd onChange={setFields} />}
      <Highlights />
      <Switch
        label="Roll the credits"
        hint="On every screen, until you take them down."
        on={credits}
        onChange={setCredits}
      />
      <div class="end-session-foot sticky-footer row end">
        {refusal}
        <Button look="primary" icon={Clapperboard} busy={busy || status !== "online"} onClick={end}>
          {offer.args.number ? `End session ${offer.args.number}` : "End the session"}
        </Button>
      </div>
    </div>
  );
}
