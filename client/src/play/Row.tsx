import type { ComponentChildren } from "preact";
import { useView } from "../room/hooks";
import { classes } from "../ui/classes";
import { Avatar, seatColour } from "../ui/people/Avatar";

interface Props {
  who: { name: string; seat?: string | null; character?: string | null };
  /** What the roll is for. It is left out when there is little room. */
  label?: string;
  /** Notes such as "secret", which are always shown. */
  notes?: readonly (string | false | null | undefined)[];
  look?: string;
  dice: ComponentChildren;
  result: ComponentChildren;
  children?: ComponentChildren;
}

/** Who rolls, the dice, and what they come to. The panel's layout arranges the three. */
export function Row({ who: { name, seat, character }, label, notes = [], look, dice, result, children }: Props) {
  return (
    <article class={classes("play-row", look, seatColour(useView(), seat, character))} aria-label={name}>
      <div class="play-who">
        <Avatar seat={seat} subject={character} name={name} />
        <div class="play-words">
          <div class="play-name serif">{name}</div>
          <div class="play-about soft">
            {label && <span class="play-label">{label}</span>}
            {notes.filter(Boolean).map((note, place) => (
              <span key={place}> {note}</span>
            ))}
          </div>
        </div>
      </div>
      <div class="play-dice">{dice}</div>
      <div class="play-result">{result}</div>
      {children}
    </article>
  );
}
