import { usePlay } from "../play/usePlay";
import { useView } from "../room/hooks";
import { useGame } from "../table/feature";
import { Dice } from "../ui/dice/Die";
import { NewCharacter } from "./sheets/NewCharacter";
import { sheetsIn } from "./sheets/sheets";

const BLANK_DIE = { sides: 10, face: 0, mark: "neutral" } as const;

function Idle() {
  const view = useView();
  const unstarted = view.one("session").number === 0;
  const mine = view.gm ? undefined : sheetsIn(view).find(({ seat }) => seat === view.you.seat);
  const guide = unstarted
    ? ["The table is set", "Let your players pick characters, then start the session to fill the Momentum pool."]
    : ["What do they do?", "When an outcome is uncertain and it matters, call for a roll."];
  const [title, hint] = mine
    ? [`What does ${mine.name} do?`, "Say it. If it is risky, the Storyguide will call for a roll."]
    : guide;
  return (
    <section class="sp-empty-stage">
      <span aria-hidden="true">
        <Dice dice={[BLANK_DIE, BLANK_DIE, BLANK_DIE]} />
      </span>
      <h2>{title}</h2>
      <p class="soft">{hint}</p>
      {mine?.notes && (
        <p class="prose serif sp-notes clamped" style={{ "--lines": 6 }}>
          {mine.notes}
        </p>
      )}
    </section>
  );
}

export function Stage() {
  const view = useView();
  const { play } = usePlay(useGame().play);
  const newcomer = !view.gm && !sheetsIn(view).some(({ seat }) => seat === view.you.seat);
  return (
    <>
      {newcomer && (
        <section class="stack" aria-label="Choose a character">
          <h2>Who will you be?</h2>
          <NewCharacter />
        </section>
      )}
      {play && <div style={{ position: "relative", height: "24rem", "--em": "15px" }}>{play}</div>}
      {!play && !newcomer && <Idle />}
    </>
  );
}
