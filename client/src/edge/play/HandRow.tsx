import { capital, counted } from "../../games/wording";
import { PlayControls } from "../../play/controls";
import { LEAST_SHOWN_MS, useBeat } from "../../play/motion";
import { shortened } from "../../play/play";
import { Row } from "../../play/Row";
import type { Challenge, Hand } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { useRecent } from "../../room/useRecent";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { Die } from "../../ui/dice/Die";
import { d6, diceOnShow } from "../challenge/hands";
import { handStatus, holdsDice, isAwaited } from "../challenge/state";

const MOST_LETTERS = 38;

/** The action that a hand rolled for. It is hidden during narration. */
export function actionOf(view: View, challenge: Challenge, hand: Hand): string {
  const label = view.ofKind("roll").find(({ id }) => id === hand.roll)?.label;
  const hidden = !label || label === challenge.title || challenge.phase.name === "narrating";
  return hidden ? "" : shortened(label, MOST_LETTERS);
}

/** What a hand has picked so far, before it rolls. */
function Pool({ hand }: { hand: Hand }) {
  const tagDice = hand.character ? `${hand.tag_dice} Tag` : counted(hand.tag_dice, "tip");
  return (
    <span class="edge-pool">
      {[...hand.attributes.map(capital), ...(hand.tag_dice ? [tagDice] : [])].map((words) => (
        <span key={words}>{words}</span>
      ))}
      {hand.struck.map((name) => (
        <s key={name}>{capital(name)}</s>
      ))}
    </span>
  );
}

export function HandRow({ challenge, hand }: { challenge: Challenge; hand: Hand }) {
  const view = useView();
  const tumbling = useTumbling(hand.roll ?? 0);
  const beat = useBeat(hand.roll) && !tumbling;
  // The last roll may fix the order at once. Its dice and its successes are still shown for a moment.
  const justRolled = useRecent(hand.roll, LEAST_SHOWN_MS);
  const shown = justRolled ? hand.dice : diceOnShow(challenge, hand);
  const status = handStatus(challenge, hand) || (justRolled ? counted(hand.successes, "success", "successes") : "");
  return (
    <Row
      who={hand}
      label={actionOf(view, challenge, hand)}
      notes={[!hand.character && hand.name !== "GM" && "GM"]}
      look={classes(
        "edge-hand",
        isAwaited(challenge, hand) && "edge-awaited",
        challenge.phase.name === "narrating" && !holdsDice(hand) && "edge-spent",
        beat && "play-beat",
        !justRolled && "edge-settled",
      )}
      dice={
        hand.state === "waiting" ? (
          <Pool hand={hand} />
        ) : (
          <span class="dice" key={hand.roll}>
            {shown.map((die) => (
              <Die
                key={hand.dice.indexOf(die)}
                die={d6(die)}
                tumble={tumbling}
                dim={die.fate !== "held" && !tumbling}
              />
            ))}
          </span>
        )
      }
      result={
        <p class={classes("edge-status serif", hand.roll && !tumbling ? "play-stamp" : "soft")}>
          {tumbling ? "rolling…" : status}
        </p>
      }
    >
      <PlayControls of={hand} name={hand.name} />
    </Row>
  );
}
