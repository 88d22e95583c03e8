import { CommandButton } from "../../controls/Button";
import { useView } from "../../room/hooks";
import { Emblem } from "../../ui/art/Emblem";
import { statusWords } from "./wording";

/** The room's statuses, each one tap to give or to end. With `most`, the first few and any that are held. */
export function StatusChips({ character, most }: { character: string; most?: number }) {
  const view = useView();
  const held = view.find("statuses", character)?.held ?? [];
  const listed = view.one("fight_rules").statuses.slice(0, most);
  const statuses = [...listed, ...held.filter(({ name }) => !listed.some((each) => each.name === name))];
  return (
    <>
      {statuses.map((status) => {
        const about = { character, status: status.name };
        const end = view.offerFor("status.remove", about);
        return (
          <CommandButton
            key={status.name}
            offer={end ?? view.offerFor("status.give", about)}
            pressed={Boolean(end)}
            title={statusWords(status)}
          >
            {status.emblem && <Emblem name={status.emblem} />}
            {status.name}
          </CommandButton>
        );
      })}
    </>
  );
}
