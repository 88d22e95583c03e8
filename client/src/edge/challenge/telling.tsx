// Narrations and conclusions. The TV shares this, so it keeps to what Chromium 68 knows.

import { capital } from "../../games/wording";
import type { Conclusion, Narration } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { Dice, Die } from "../../ui/dice/Die";
import { Emphasis } from "../../ui/Emphasis";
import { seatColour } from "../../ui/people/Avatar";
import { narrations } from "./state";
import "../shared.css";

/** A narration with its dice, or a conclusion. */
export function Telling({ entry: told }: { entry: Narration | Conclusion }) {
  const narration = told.kind === "narration" ? told : undefined;
  const what = narration ? narration.told_as : "the conclusion";
  const view = useView();
  const actor = view.seat(told.by);
  return (
    <figure class={classes("edge-telling", seatColour(view, told.seat, told.character), told.struck && "edge-struck")}>
      {narration && <Dice dice={narration.dice} most={4} />}
      <figcaption class="edge-teller soft">
        <b>{told.name}</b>
        {actor && actor.id !== told.seat && ` (by ${actor.name})`}
        {told.said && ` · ${what}`}
        {told.struck && <span class="visually-hidden"> (struck)</span>}
      </figcaption>
      <blockquote class={classes("serif", !told.said && "edge-aloud")}>
        {told.said ? (
          <Emphasis text={told.said} />
        ) : (
          capital(told.removed ? `${what}. Its words were removed.` : `${what}, told aloud.`)
        )}
      </blockquote>
    </figure>
  );
}

const MOST_TOLD_DICE = 36;

/** A challenge's spent dice in the order told, each underlined in its teller's colour. */
export function ToldDice({ challenge }: { challenge: string }) {
  const view = useView();
  const told = narrations(view, challenge).map(({ seat, character, dice }) =>
    dice.map((die) => ({ seat, character, die })),
  );
  return (
    <p class="edge-told-dice">
      {told
        .reduce((all, some) => all.concat(some), [])
        .slice(-MOST_TOLD_DICE)
        .map(({ seat, character, die }, place) => (
          <span key={place} class={seatColour(view, seat, character)} style={{ animationDelay: `${place * 40}ms` }}>
            <Die die={die} />
          </span>
        ))}
    </p>
  );
}
