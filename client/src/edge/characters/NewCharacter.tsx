import { PenLine } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { useView } from "../../room/hooks";
import { Slot } from "../../table/Slot";
import { Builder } from "./Builder";
import { Poster } from "./Poster";
import { useKit } from "./useKit";

function ReadyMades({ done }: { done?(): void }) {
  const view = useView();
  return (
    <ul class="edge-posters">
      {Object.entries(useKit()?.characters ?? {}).map(([id, { name, role, edge, style }]) => (
        <Poster
          key={id}
          id={id}
          offer={view.offer("character.adopt", { ready_made: id })}
          style={style.phrase}
          title={name}
          lines={[role.phrase, edge.phrase]}
          done={done}
        />
      ))}
    </ul>
  );
}

/** Every way to a new character, for a dialog. */
export function Casting({ close }: { close(): void }) {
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

/** What a player with no character sees first. */
export function FirstCasting() {
  return (
    <section class="stack">
      <div class="row spread">
        <h2 class="edge-title">Who will you be?</h2>
        <Opener icon={PenLine} wide opens="Your character" body={(close) => <Builder done={close} />}>
          Build your own
        </Opener>
      </div>
      <ReadyMades />
    </section>
  );
}
