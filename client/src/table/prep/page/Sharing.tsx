import { CommandButton } from "../../../controls/Button";
import { Group, toggled } from "../../../controls/Fields";
import { gmTitle } from "../../../games";
import type { Handout } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { SubjectName, subjectsIn } from "../../stage/Tokens";

/** Who sees a handout, as a choice for whoever may change that. */
export function Sharing({ handout }: { handout: Handout }) {
  const view = useView();
  const offer = view.offer("handout.show", { handout: handout.id });
  if (!offer) return null;
  const chip = (audience: Handout["audience"], words: string) =>
    optionsOf(offer, "audience").includes(audience) && (
      <CommandButton offer={offer} fields={{ handout: handout.id, audience }} pressed={handout.audience === audience}>
        {words}
      </CommandButton>
    );
  return (
    <Group label="Who sees it" hint={view.gm ? undefined : `The ${gmTitle(view.game)} can read every note.`}>
      {chip("gm", handout.author ? `Its writer and the ${gmTitle(view.game)}` : "Only me")}
      {subjectsIn(view, offer, "seats")
        .filter(({ id }) => id !== handout.author)
        .map((person) => (
          <CommandButton
            key={person.id}
            class="with-avatar"
            offer={offer}
            fields={{
              handout: handout.id,
              audience: "seats",
              seats: toggled(handout.seats, person.id),
              was: { seats: handout.seats },
            }}
            pressed={handout.seats.includes(person.id)}
          >
            <SubjectName subject={person} />
          </CommandButton>
        ))}
      {chip("table", "The whole table")}
      {chip("public", "The TV and stream too")}
    </Group>
  );
}
