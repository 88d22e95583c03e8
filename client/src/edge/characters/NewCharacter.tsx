import { PenLine } from "lucide";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import { Slot } from "../../table/Slot";
import { Emblem } from "../../ui/art/Emblem";
import { Builder } from "./Builder";
import { ReadyMadeTile } from "./ReadyMadeTile";
import { useKit } from "./useKit";

function ReadyMades({ done }: { done?(): void }) {
  const view = useView();
  const kit = useKit();
  return (
    <ul class="edge-ready-mades tiles">
      {Object.entries(kit?.characters ?? {}).map(([id, { name, role, edge, style }]) => (
        <ReadyMadeTile
          key={id}
          id={id}
          offer={view.offer("character.adopt", { ready_made: id })}
          style={style.phrase}
          title={name}
          lines={[role.phrase, edge.phrase]}
          art={kit?.emblems[id] && <Emblem name={kit.emblems[id]} />}
          done={done}
        />
      ))}
    </ul>
  );
}

/** Picks, builds or imports a character. */
function NewCharacter({ close }: { close(): void }) {
  const [building, setBuilding] = useState(false);
  if (building) return <Builder done={close} />;
  return (
    <>
      <ReadyMades done={close} />
      <div class="row">
        <Button icon={PenLine} onClick={() => setBuilding(true)}>
          Build your own
        </Button>
        <Slot name="PartyTools" close={close} />
      </div>
    </>
  );
}

export function NewCharacterButton(button: ButtonProps & { opens: string }) {
  return <PanelButton {...button} wide body={(close) => <NewCharacter close={close} />} />;
}

/** What a player with no character sees first. */
export function FirstCharacter() {
  return (
    <section class="stack character-chooser">
      <div class="row spread">
        <h2 class="edge-title">Who will you be?</h2>
        <PanelButton icon={PenLine} wide opens="Your character" body={(close) => <Builder done={close} />}>
          Build your own
        </PanelButton>
      </div>
      <ReadyMades />
    </section>
  );
}
