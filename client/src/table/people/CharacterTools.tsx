import { CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { Slot } from "../Slot";

/** What any game's open sheet offers: a portrait, its file, printing, and handing it to someone else. */
export function CharacterTools({ character }: { character: string }) {
  const view = useView();
  const assign = view.offer("character.assign", { character });
  return (
    <>
      <Slot name="SubjectTools" subject={character} />
      <Slot name="CharacterTools" character={character} />
      {assign && (
        <PanelButton
          opens="Who plays this character?"
          body={(close) => (
            <div class="row">
              {view.all("seat").map((seat) => (
                <CommandButton key={seat.id} offer={assign} fields={{ character, seat: seat.id }} onDone={close}>
                  <Avatar seat={seat.id} /> {seat.name}
                </CommandButton>
              ))}
            </div>
          )}
        >
          Give to…
        </PanelButton>
      )}
    </>
  );
}
