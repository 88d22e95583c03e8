import { Dices } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do, filled } from "../../../controls/Button";
import { Opener } from "../../../controls/Dialog";
import { Form, Text, toggled } from "../../../controls/Fields";
import { useCommand } from "../../../controls/useAction";
import { useDraft } from "../../../controls/useDraft";
import { counted, percent } from "../../../games/wording";
import type { EdgeOdds, Hand, Offer } from "../../../protocol";
import { useQuery, useRoom, useView } from "../../../room/hooks";
import { maxOf, optionsOf } from "../../../room/view";
import { classes } from "../../../ui/look";
import { attributesOf, Phrase } from "../../characters/attributes";
import { characterOf } from "../../characters/characters";
import type { MoveProps } from "./move";
import { RealDice } from "./RealDice";

type Pool = Pick<Hand, "attributes" | "tag_dice">;

/** As much of a pool as the offer allows: an attribute may have been struck since, or a Tag die tipped. */
const within = (offer: Offer | undefined, { attributes, tag_dice }: Pool): Pool => ({
  attributes: attributes.filter((name) => optionsOf(offer, "attributes").includes(name)),
  tag_dice: Math.min(tag_dice, maxOf(offer, "tag_dice") ?? 0),
});

/** The pool as the table sees it, or as just tapped while that is on its way. */
function usePool(hand: Hand): { pool: Pool; onItsWay: boolean; change(changed: Partial<Pool>): void } {
  const { connection, view } = useRoom();
  const offer = view.offer("hand.declare", { hand: hand.id });
  const [tapped, setTapped] = useState<Pool>();
  const pool = within(offer, tapped ?? hand);
  function change(changed: Partial<Pool>) {
    if (!offer) return;
    const next = { ...pool, ...changed };
    const { attributes, tag_dice } = tapped ?? hand;
    // If it is refused, the pool falls back to the table's, which shows why: a struck phrase, a Tag die gone.
    const settle = () => setTapped((latest) => (latest === next ? undefined : latest));
    setTapped(next);
    connection.command(filled(offer, { ...next, was: { attributes, tag_dice } })).then(settle, settle);
  }
  return { pool, onItsWay: tapped !== undefined, change };
}

function Odds({ odds }: { odds: EdgeOdds }) {
  return (
    <>
      <span>Any 5 or 6: {percent(odds.success)}</span>{" "}
      <span class="edge-more-odds">Any 6: {percent(odds.stunning)}</span> <span>Any 1: {percent(odds.failure)}</span>{" "}
      <span class="edge-more-odds">Expect {odds.mean_successes.toFixed(1)} successes</span>
    </>
  );
}

export function Rolling({ challenge, hand, aside }: MoveProps) {
  const view = useView();
  const about = { hand: hand.id };
  const rolls = view.offered("hand.roll", about);
  const roll = rolls.find(({ fields }) => !fields.faces);
  const typed = rolls.find(({ fields }) => fields.faces);
  const saved = maxOf(roll, "tag_dice") ?? 0;
  const { pool, onItsWay, change } = usePool(hand);
  const [action, setAction] = useDraft(`edge-action:${hand.id}`, "");
  const [last, setLast] = useDraft<Pool["attributes"]>(`edge-last-pool:${hand.id}`, []);
  const again = within(roll, { attributes: last, tag_dice: 0 }).attributes;
  const { send, busy, refusal } = useCommand();
  const character = characterOf(view, hand.id);
  const sheet = character ?? view.one("edge_setting");
  const empty = pool.attributes.length + pool.tag_dice === 0;
  const odds = useQuery(empty ? null : { type: "hand.odds", challenge: challenge.id, ...about, ...pool }, sheet);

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
        {attributesOf(sheet).map((attribute) => (
          <Button
            key={attribute.name}
            look="bare"
            class={classes("edge-phrase", hand.struck.includes(attribute.name) && "struck")}
            title={attribute.phrase}
            pressed={pool.attributes.includes(attribute.name)}
            disabled={!optionsOf(roll, "attributes").includes(attribute.name)}
            onClick={() => change({ attributes: toggled(pool.attributes, attribute.name) })}
          >
            <Phrase {...attribute} />
            {attribute.name === "style" && <span class="edge-ask">Can you tell it that way?</span>}
          </Button>
        ))}
        {saved > 0 ? (
          <Button
            look="bare"
            class="edge-phrase"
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
            <Do
              offer={view.offer("tag.claim", { character: character.id })}
              fields={{ character: hand.id }}
              look="bare"
              class="edge-phrase vacant"
            >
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
            max={maxOf(roll, "action")}
            placeholder={character ? "What do you do?" : "What are they up against?"}
            value={action}
            onInput={setAction}
          />
        </div>
        <Button submit look="primary" class="edge-roll" icon={Dices} busy={busy} disabled={empty}>
          {odds ? `Roll ${counted(odds.size, "die", "dice")}` : "Roll"}
        </Button>
      </div>
      {refusal}
      <div class="row edge-ways">
        <p class="hint edge-odds" role="status">
          {odds ? <Odds odds={odds} /> : "Tap each phrase that fits."}
        </p>
        {empty && again.length > 0 && (
          <Button look="quiet" onClick={() => change({ attributes: again })}>
            As before
          </Button>
        )}
        {typed && (
          <Opener
            look="quiet"
            opens="Real dice"
            disabled={onItsWay}
            body={() => <RealDice offer={typed} action={action} done={rolled} />}
          >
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
