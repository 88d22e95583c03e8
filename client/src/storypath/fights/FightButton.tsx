import { Swords } from "lucide";
import { Button, CommandButton } from "../../controls/Button";
import { useView } from "../../room/hooks";
import { openPanel } from "../../table/frame/navigation";
import { liveScene } from "../../ui/stage/Scene";
import { sheetOf } from "../sheets/sheets";

/** The Storyguide's way into a fight. With an adversary's token on the scene, one tap starts it. */
export function FightButton() {
  const view = useView();
  if (!view.gm || !(view.one("fight_rules").enabled || view.find("fight"))) return null;
  const ready = view.all("scene_token").some(({ scene, subject }) => {
    const sheet = scene === liveScene(view)?.id ? sheetOf(view, subject) : undefined;
    return sheet?.kind === "quick" && !sheet.hidden && !view.find("harm", subject)?.taken_out;
  });
  return ready && view.offer("fight.start") ? (
    <CommandButton icon={Swords} command={{ type: "fight.start", roll: true }} title="With those on the scene">
      Start the fight
    </CommandButton>
  ) : (
    <Button look="quiet" icon={Swords} onClick={() => openPanel("Fight")}>
      Fight
    </Button>
  );
}
