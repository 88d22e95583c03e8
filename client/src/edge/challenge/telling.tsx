// What has been told. The TV shares this, so it keeps to what Chromium 68 knows.

import { capital } from "../../games/wording";
import type { Conclusion, Narration } from "../../protocol";
import { useView } from "../../room/hooks";
import { Dice, Die } from "../../ui/dice/Die";
import { classes } from "../../ui/look";
import { seatColour } from "../../ui/people/Avatar";
import { narrations } from "./state";
import "../pieces.css";

/** A narration with its dice, or a conclusion. */
export function Telling({ told }: { told: Narration | Conclusion }) {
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
        {told.struck && <span class="unseen"> (struck)</span>}
      </figcaption>
      <blockquote class="serif">
        {told.said || capital(told.removed ? `${what}. Its words were removed.` : `${what}, told aloud.`)}
      </blockquote>
    </figure>
  );
}

const LONGEST_TRAIL = 36;

/** The shape that a challenge's story took: its dice in the order told, each over its teller's colour. */
export function Trail({ challenge }: { challenge: string }) {
  const view = useView();
  const told = narrations(view, challenge).map(({ seat, character, dice }) =>
    dice.map((die) => ({ seat, character, die })),
  );
  return (
    <p class="edge-trail">
      {told
        .reduce((all, some) => all.concat(some), [])
        .slice(-LONGEST_TRAIL)
        .map(({ seat, character, die }, place) => (
          <span key={place} class={seatColour(view, seat, character)} style={{ animationDelay: `${place * 40}ms` }}>
            <Die die={die} />
          </span>
        ))}
    </p>
  );
}
