import { CommandButton } from "../../../controls/Button";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { characterOf } from "../../characters/characters";

/** Buttons that add hands to the open challenge: late arrivals, and those who sat out. */
export function Joining() {
  const view = useView();
  const join = view.offer("challenge.join");
  return optionsOf(join, "hand").map((hand) => (
    <CommandButton key={hand} offer={join} fields={{ hand }} look={view.gm ? "quiet" : "primary"}>
      Bring in {characterOf(view, String(hand))?.name ?? "the setting's dice"}
    </CommandButton>
  ));
}
