import { Delete } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { Group, Switch } from "../../../controls/Fields";
import { counted } from "../../../games/wording";
import type { Offer } from "../../../protocol";
import { Die } from "../../../ui/dice/Die";
import { blankDie } from "../../characters/attributes";

/** Types in the faces of physical dice. */
export function RealDice({ offer, action, done }: { offer: Offer; action: string; done(): void }) {
  const [faces, setFaces] = useState<number[]>([]);
  const [marked, setMarked] = useState(true);
  const { count, sides } = offer.fields.faces?.kind === "faces" ? offer.fields.faces : { count: 0, sides: 0 };
  const styled = "style_marked" in offer.fields;
  const add = (face: number) => setFaces((before) => [...before, face].slice(0, count));
  return (
    <>
      <p class="soft">
        Roll {counted(count, "die", "dice")} and tap each face{styled && marked && ", the Style die last"}.
      </p>
      <p class="dice">
        {Array.from({ length: count }, (_, place) => (
          <Die
            key={place}
            die={{ ...blankDie(styled && marked && place === count - 1), face: faces[place] ?? 0 }}
            dim={place >= faces.length}
          />
        ))}
      </p>
      <Group label="Next face">
        {Array.from({ length: sides }, (_, below) => below + 1).map((face) => (
          <Button key={face} look="bare" class="edge-face-button" label={`Face ${face}`} onClick={() => add(face)}>
            <Die die={{ ...blankDie(), face }} />
          </Button>
        ))}
      </Group>
      {styled && <Switch label="I can tell which is the Style die" on={marked} onChange={setMarked} />}
      <div class="row spread">
        <Button icon={Delete} label="Take one back" onClick={() => setFaces(faces.slice(0, -1))} />
        <CommandButton
          offer={offer}
          fields={{ faces, style_marked: marked, action }}
          look="primary"
          disabled={faces.length !== count}
          onDone={done}
        >
          That is my roll
        </CommandButton>
      </div>
    </>
  );
}
