import { Dices, Ellipsis } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton, toCommand } from "../../../controls/Button";
import { Form, Text, toggled } from "../../../controls/Fields";
import { PanelButton } from "../../../controls/SidePanel";
import { useCommand } from "../../../controls/useAction";
import { useDraft } from "../../../controls/useDraft";
import { counted, percent } from "../../../games/wording";
import type { EdgeOdds, Hand, Offer } from "../../../protocol";
import { useQuery, useRoom, useView } from "../../../room/hooks";
import { maxOf, optionsOf } from "../../../room/view";
import { classes } from "../../../ui/classes";
import { attributesOf, Phrase } from "../../characters/attributes";
import { characterOf } from "../../characters/characters";
import type { MoveProps } from "./move";
import { RealDice } from "./RealDice";

const FIRST_STEP = "Tap each phrase that fits.";

type Pool = Pick<Hand, "attributes" | "tag_dice">;

/** As much of a pool as the offer allows: an attribute may have been struck since, or a Tag die tipped. */
const limitToOffer = (offer: Offer | undefined, { attributes, tag_dice }: Pool): Pool => ({
  attributes: attributes.filter((name) => optionsOf(offer, "attributes").includes(name)),
  tag_dice: Math.min(tag_dice, maxOf(offer, "tag_dice") ?? 0),
});

/** The hand's declared pool. A tap shows at once, before the server confirms it. */
function usePool(hand: Hand): { pool: Pool; pending: boolean; change(changed: Partial<Pool>): void } {
  const { connection, view } = useRoom();
  const offer = view.offer("hand.declare", { hand: hand.id });
  const [tapped, setTapped] = useState<Pool>();
  const pool = limitToOffer(offer, tapped ?? hand);
  function change(changed: Partial<Pool>) {
    if (!offer) return;
    const next = { ...pool, ...changed };
    const { attributes, tag_dice } = tapped ?? hand;
    // After a refusal the pool reverts to the server's, in which the cause is visible, such as a struck phrase.
    const settle = () => setTapped((latest) => (latest === next ? undefined : latest));
    setTapped(next);
    connection.command(toCommand(offer, { ...next, was: { attributes, tag_dice } })).then(settle, settle);
  }
  return { pool, pending: tapped !== undefined, change };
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
  const { pool, pending, change } = usePool(hand);
  const [action, setAction] = useDraft(`edge-action:${hand.id}`, "");
  const [last, setLast] = useDraft<Pool["attributes"]>(`edge-last-pool:${hand.id}`, []);
  const again = limitToOffer(roll, { attributes: last, tag_dice: 0 }).attributes;
  const [more, setMore] = useState(false);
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
      class={classes("stack edge-move", more && "edge-unfolded")}
      onSubmit={async () => roll && (await send(toCommand(roll, { ...pool, action }))) && rolled()}
    >
      <p class={classes("hint edge-first-step", !empty && "edge-taken")}>{FIRST_STEP}</p>
      <div class="edge-phrases">
        {attributesOf(sheet).map((attribute) => (
          <Button
            key={attribute.name}
            look="bare"
            class={classes("edge-phrase stack", hand.struck.includes(attribute.name) && "struck")}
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
            class="edge-phrase stack"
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
            <CommandButton
              offer={view.offerFor("tag.claim", { character: character.id })}
              look="bare"
              class="edge-phrase stack vacant"
            >
              <span class="eyebrow">{character.tag_claims ? "Asked of the GM" : "Play your Tag"}</span>
              <span class="edge-words soft">{character.tag}</span>
            </CommandButton>
          )
        )}
      </div>
      <div class="row tight edge-throw">
        <Text
          grow
          label="What do you do?"
          bare
          max={maxOf(roll, "action")}
          placeholder={character ? "What do you do?" : "What are they up against?"}
          value={action}
          onInput={setAction}
        />
        <Button submit look="primary" class="edge-roll" icon={Dices} busy={busy} disabled={empty}>
          {odds ? `Roll ${counted(odds.size, "die", "dice")}` : "Roll"}
        </Button>
        <Button
          look="quiet"
          class="edge-unfold"
          icon={Ellipsis}
          label="Odds, real dice and sitting out"
          pressed={more}
          onClick={() => setMore(!more)}
        />
      </div>
      {refusal}
      <div class="row edge-more-actions edge-rare">
        <p class="hint edge-odds" role="status">
          {odds ? <Odds odds={odds} /> : FIRST_STEP}
        </p>
        {empty && again.length > 0 && (
          <Button look="quiet" onClick={() => change({ attributes: again })}>
            As before
          </Button>
        )}
        {typed && (
          <PanelButton
            look="quiet"
            opens="Real dice"
            disabled={pending}
            body={() => <RealDice offer={typed} action={action} done={rolled} />}
          >
            Real dice
          </PanelButton>
        )}
        <CommandButton offer={view.offerFor("hand.sit_out", about)} look="quiet">
          {character ? "Sit out" : "No roll"}
        </CommandButton>
        {aside}
      </div>
    </Form>
  );
}
