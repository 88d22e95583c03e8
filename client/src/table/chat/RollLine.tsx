import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import type { Roll } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { Dice } from "../../ui/dice/Die";
import { Memo } from "../../ui/Memo";
import { Avatar } from "../../ui/people/Avatar";

const FIRST_DICE = 30;

export function RollLine({ roll, continues, tumbling }: { roll: Roll; continues?: boolean; tumbling?: boolean }) {
  const view = useView();
  const [whole, setWhole] = useState(false);
  const inHeading = view.ofKind("challenge").some(({ id, title }) => id === roll.part_of && title === roll.label);
  const badges = [roll.struck && "void", roll.revealed && "revealed", roll.typed && "typed in"].filter(Boolean);
  return (
    <>
      {!continues && (
        <p class="line-who">
          <Avatar seat={roll.seat ?? roll.by} subject={roll.character} name={roll.name} />
          <span>
            <b>{roll.name}</b> {roll.label && !inHeading && <span class="serif">{roll.label}</span>}
          </span>
        </p>
      )}
      <div class={classes("dice-line line-inset row", roll.dice.length > 8 && "dice-line-many")}>
        <Memo until={[roll.dice, tumbling, whole]}>
          <Dice dice={roll.dice} tumble={tumbling} most={whole ? undefined : FIRST_DICE} />
        </Memo>
        <b class="dice-line-result serif">{tumbling ? "" : roll.result}</b>
        <p class="dice-line-reading">
          {badges.map((badge) => (
            <span key={badge} class="badge">
              {badge}
            </span>
          ))}
          {roll.notation && <code>{roll.notation}</code>} {roll.reading !== roll.label && roll.reading}
          {continues && roll.label && (roll.reading === roll.label ? roll.label : ` · ${roll.label}`)}
        </p>
        {roll.hint && roll.seat === view.you.seat && <p class="dice-line-hint">{roll.hint}</p>}
        {roll.dice.length > FIRST_DICE && !whole && (
          <Button look="quiet" onClick={() => setWhole(true)}>
            Show all {roll.dice.length} dice
          </Button>
        )}
      </div>
    </>
  );
}
