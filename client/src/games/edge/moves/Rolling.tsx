import { Delete, Dices } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do, filled } from "../../../controls/Button";
import { Opener } from "../../../controls/Dialog";
import { Form, Group, Switch, Text, toggled } from "../../../controls/Fields";
import { useCommand } from "../../../controls/useAction";
import { useDraft } from "../../../controls/useDraft";
import type { Hand, Offer } from "../../../protocol";
import { useQuery, useRoom, useView } from "../../../room/hooks";
import { Die } from "../../../ui/Die";
import { classes } from "../../../ui/look";
import { counted, percent } from "../../wording";
import { attributesOf, Phrase, placed } from "../attributes";
import { characterOf } from "../characters";
import { unthrown } from "../pieces";
import type { MoveProps } from "./move";

type Pool = Pick<Hand, "attributes" | "tag_dice">;

function RealDice({ offer, action, done }: { offer: Offer; action: string; done(): void }) {
  const [faces, setFaces] = useState<number[]>([]);
  const [marked, setMarked] = useState(true);
  const count = offer.fields.faces?.kind === "faces" ? offer.fields.faces.count : 0;
  const styled = (offer.args.attributes as readonly string[]).includes("style");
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
            die={{ ...unthrown(styled && marked && place === count - 1), face: faces[place] ?? 0 }}
            dim={place >= faces.length}
          />
        ))}
      </p>
      <Group label="Next face">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <Button key={face} look="bare" class="edge-key" label={`Face ${face}`} onClick={() => add(face)}>
            <Die die={{ ...unthrown(), face }} />
          </Button>
        ))}
      </Group>
      {styled && <Switch label="I can tell which is the Style die" on={marked} onChange={setMarked} />}
      <div class="row spread">
        <Button icon={Delete} label="Take one back" onClick={() => setFaces(faces.slice(0, -1))} />
        <Do
          offer={offer}
          fields={{ faces, style_marked: marked, action }}
          look="primary"
          disabled={faces.length !== count}
          onDone={done}
        >
          That is my roll
        </Do>
      </div>
    </>
  );
}

/** The pool as the table sees it, or as just tapped while that is on its way. */
function usePool({ challenge, hand }: MoveProps, saved: number): [Pool, (change: Partial<Pool>) => void] {
  const { connection } = useRoom();
  const [tapped, setTapped] = useState<Pool>();
  const { attributes, tag_dice } = tapped ?? hand;
  const pool = {
    attributes: attributes.filter((name) => !hand.struck.includes(name)),
    tag_dice: Math.min(tag_dice, saved),
  };
  function change(changed: Partial<Pool>) {
    const next = { ...pool, ...changed };
    // If it is refused, the pool falls back to the table's, which shows why: a struck phrase, a Tag die gone.
    const settle = () => setTapped((latest) => (latest === next ? undefined : latest));
    setTapped(next);
    connection.command({ type: "hand.declare", challenge: challenge.id, hand: hand.id, ...next }).then(settle, settle);
  }
  return [pool, change];
}

export function Rolling({ challenge, hand, aside }: MoveProps) {
  const view = useView();
  const about = { hand: hand.id };
  const [roll, typed] = view.offered("hand.roll", about);
  const saved = roll?.fields.tag_dice?.kind === "number" ? roll.fields.tag_dice.max : 0;
  const [pool, change] = usePool({ challenge, hand }, saved);
  const [action, setAction] = useDraft(`edge-action:${hand.id}`, "");
  const [last, setLast] = useDraft<Pool["attributes"]>(`edge-last-pool:${hand.id}`, []);
  const again = last.filter((name) => !hand.struck.includes(name));
  const { send, busy, refusal } = useCommand();
  const character = characterOf(view, hand.id);
  const attributes = attributesOf(character ?? view.one("edge_setting"));
  const attached = attributes.filter(({ name }) => pool.attributes.includes(name));
  const size = placed(attached.map(({ dice }) => dice)) + pool.tag_dice;
  const odds = useQuery(size ? { type: "hand.odds", size } : null);

  function rolled() {
    setAction(null);
    setLast(pool.attributes);
  }
  return (
    <Form
      class="stack edge-move"
      onSubmit={async () => roll && (await send(filled(roll, { ...pool, action }))) && rolled()}
    >
      <div class="edge-phrases">
        {attributes.map((attribute) => (
          <Button
            key={attribute.name}
            look="bare"
            class={classes("edge-phrase", hand.struck.includes(attribute.name) && "struck")}
            title={attribute.phrase}
            pressed={attached.includes(attribute)}
            disabled={hand.struck.includes(attribute.name)}
            onClick={() => change({ attributes: toggled(pool.attributes, attribute.name) })}
          >
            <Phrase {...attribute} />
            {attribute.name === "style" && <span class="edge-ask">Can you tell it that way?</span>}
          </Button>
        ))}
        {saved > 0 ? (
          <Button
            look="bare"
            class="edge-phrase edge-tag-dice"
            pressed={pool.tag_dice > 0}
            onClick={() => change({ tag_dice: (pool.tag_dice + 1) % (saved + 1) })}
          >
            <span class="eyebrow">{character ? "Tag dice" : "Tips"}</span>
            <span class="edge-words">
              {pool.tag_dice} of {saved} added
            </span>
          </Button>
        ) : (
          character && (
            <Do offer={view.offer("tag.claim")} fields={{ character: hand.id }} look="bare" class="edge-phrase vacant">
              <span class="eyebrow">{character.tag_claims ? "Asked of the GM" : "Play your Tag"}</span>
              <span class="edge-words soft">{character.tag}</span>
            </Do>
          )
        )}
      </div>
      <div class="row tight">
        <div class="grow">
          <Text
            label="What do you do?"
            bare
            max={200}
            placeholder="What do you do?"
            value={action}
            onInput={setAction}
          />
        </div>
        <Button submit look="primary" class="edge-roll" icon={Dices} busy={busy} disabled={size === 0}>
          {size ? `Roll ${counted(size, "die", "dice")}` : "Roll"}
        </Button>
      </div>
      {refusal}
      <div class="row edge-ways">
        <p class="hint edge-odds" role="status">
          {odds && size
            ? `Any 5\u00a0or\u00a06:\u00a0${percent(odds.success)} · any\u00a01:\u00a0${percent(odds.failure)}`
            : "Tap each phrase that fits."}
        </p>
        {size === 0 && again.length > 0 && (
          <Button look="quiet" onClick={() => change({ attributes: again })}>
            As before
          </Button>
        )}
        {typed && (
          <Opener look="quiet" opens="Real dice" body={() => <RealDice offer={typed} action={action} done={rolled} />}>
            Real dice
          </Opener>
        )}
        <Do offer={view.offer("hand.sit_out", about)} fields={about} look="quiet">
          {character ? "Sit out" : "No roll"}
        </Do>
        {aside}
      </div>
    </Form>
  );
}
