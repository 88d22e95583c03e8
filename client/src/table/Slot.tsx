import type { ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { Do } from "../controls/Button";
import { Opener } from "../controls/Dialog";
import { useView } from "../room/hooks";
import { Avatar } from "../ui/people/Avatar";
import { type Slots, TableContext } from "./feature";

/** Whatever the table's features put in one place. */
export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  const filling = useContext(TableContext).features.map(
    (feature) => feature[name] as ComponentType<object> | undefined,
  );
  return <>{filling.map((Part, index) => Part && <Part key={index} {...props} />)}</>;
}

/** What any game's open sheet offers: a portrait, its file, printing, and handing it to someone else. */
export function CharacterTools({ character }: { character: string }) {
  const view = useView();
  const assign = view.offer("character.assign", { character });
  return (
    <>
      <Slot name="SubjectTools" subject={character} />
      <Slot name="CharacterTools" character={character} />
      {assign && (
        <Opener
          opens="Who plays this character?"
          body={(close) => (
            <div class="row">
              {view.all("seat").map((seat) => (
                <Do key={seat.id} offer={assign} fields={{ character, seat: seat.id }} onDone={close}>
                  <Avatar seat={seat.id} /> {seat.name}
                </Do>
              ))}
            </div>
          )}
        >
          Give to…
        </Opener>
      )}
    </>
  );
}
