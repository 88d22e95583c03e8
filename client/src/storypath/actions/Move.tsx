import { ChevronRight, Dices, Megaphone } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import type { Action } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { openDocument } from "../../table/frame/navigation";
import { FightButton } from "../fights/FightButton";
import { SessionButton } from "../momentum/StartSession";
import { hitWords } from "../play/shown";
import { sheetsIn } from "../sheets/sheets";
import { termsOf } from "../wording";
import { seatOf } from "./actions";
import { Rolling } from "./Rolling";
import { CommitOptions } from "./Spending";
import "./move.css";

const MOST_SHORTCUTS = 2;
const FightMove = lazy(async () => (await import("../fights/FightMove")).FightMove);
const Call = lazy(async () => (await import("./Call")).Call);

function thrownWords({ throw: thrown, tally }: Action): string {
  if (!thrown?.dice.length || !tally) return "Phenomenal, with no roll";
  return tally.enhancement > 0 ? `${hitWords(thrown.hits)} + ${tally.enhancement} Enhancement` : hitWords(thrown.hits);
}

function AnswerAction({ action }: { action: Action }) {
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const terms = action.difficulty === null ? "" : ` against ${termsOf(action)}`;
  if (tumbling) return <p class="sp-prompt soft">The dice are rolling…</p>;
  return (
    <>
      <p class="sp-prompt clamped">
        <b>{action.name}:</b> {action.throw ? thrownWords(action) : action.reading}
        {terms}. <span class="soft">{action.throw ? "How does it end?" : action.label}</span>
      </p>
      {action.throw ? <CommitOptions action={action} /> : <Rolling key={action.id} action={action} />}
    </>
  );
}

export function Move() {
  const view = useView();
  const [picked, pick] = useState("");
  const mine = view.all("action").filter((each) => each.phase !== "waiting" && seatOf(view, each) === view.you.seat);
  const action = mine.find(({ id }) => id === picked) ?? mine.find((each) => each.throw) ?? mine[0];
  const place = action ? mine.indexOf(action) : 0;
  const sheets = sheetsIn(view).filter(({ seat }) => seat === view.you.seat);
  const unstarted = view.one("session").number === 0;
  const fighting = Boolean(view.find("fight"));
  if (!view.gm && !action && !sheets.length) return null;
  return (
    <div class="sp-move stack">
      {action && mine.length > 1 && (
        <div class="row end sp-chips">
          <Button look="quiet" icon={ChevronRight} onClick={() => pick(mine[(place + 1) % mine.length]?.id ?? "")}>
            Next roll ({place + 1} of {mine.length})
          </Button>
        </div>
      )}
      {action ? <AnswerAction action={action} /> : fighting && <FightMove />}
      {/* Hidden rather than removed, so that a call does not close a sheet that is being edited. */}
      <div class={action && (!view.gm || fighting) ? "sp-idle-hidden" : "row sp-idle"}>
        {view.gm && (
          <PanelButton
            look={fighting ? "quiet" : unstarted || action ? undefined : "primary"}
            icon={Megaphone}
            wide
            disabled={!view.offer("action.call")}
            opens="Call for a roll"
            body={(close) => <Call close={close} />}
          >
            Call for a roll
          </PanelButton>
        )}
        {!action && <FightButton />}
        {view.gm && !action && !fighting && <SessionButton />}
        {sheets.slice(0, MOST_SHORTCUTS).map((sheet) => (
          <Button
            key={sheet.id}
            look={fighting ? "quiet" : undefined}
            icon={Dices}
            onClick={() => openDocument(sheet.id)}
          >
            <span class="one-line">Roll as {sheet.name}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
