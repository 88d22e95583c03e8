import { Archive, Coins, PenLine, Plus, Sparkle } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton, toCommand } from "../../controls/Button";
import { LiveStepper } from "../../controls/LiveStepper";
import { PanelButton } from "../../controls/SidePanel";
import type { EdgeCharacter, Offer } from "../../protocol";
import { useView } from "../../room/hooks";
import { CharacterTools } from "../../table/people/CharacterTools";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { attributesOf, Phrase, TagDice } from "./attributes";
import { Builder } from "./Builder";
import { characterOf, charactersIn } from "./characters";
import { NewCharacterButton } from "./NewCharacter";

/** Earning a character's Tag die, and tipping one. */
function TagButtons({ character }: { character: EdgeCharacter }) {
  const view = useView();
  const about = { character: character.id };
  return (
    <>
      <CommandButton offer={view.offerFor("tag.claim", about)} icon={Sparkle} title={character.tag} />
      <CommandButton offer={view.offerFor("tag.tip", about)} icon={Coins} look="quiet" />
      {character.tag_claims > 0 && <span class="hint">{character.tag_claims} asked of the GM</span>}
    </>
  );
}

/** A stepper with which the GM changes a number of Tag dice or tips. */
function Count({ label, value, offer, about }: { label: string; value: number; offer?: Offer; about?: object }) {
  const field = offer?.fields.count;
  if (!offer || field?.kind !== "number") return null;
  const command = (by: number) => toCommand(offer, { ...about, by });
  return <LiveStepper label={label} bare value={value} min={field.min} max={field.max} command={command} />;
}

export function CharacterPanel({ id }: { id: string }) {
  const view = useView();
  const [editing, setEditing] = useState(false);
  const about = { character: id };
  const character = characterOf(view, id);
  if (!character) return null;
  if (editing) return <Builder character={character} done={() => setEditing(false)} />;
  return (
    <>
      <p class="row soft">
        <Avatar seat={character.seat} subject={character.id} name={character.name} />
        Played by {view.seat(character.seat)?.name ?? "the GM"}
      </p>
      <ul class="edge-sheet">
        {attributesOf(character).map((attribute) => (
          <li key={attribute.name} class="edge-phrase stack">
            <Phrase {...attribute} />
          </li>
        ))}
        <li class="edge-phrase stack">
          <span class="edge-phrase-head">
            <span class="eyebrow">Tag</span>
            <TagDice count={character.tag_dice} />
          </span>
          <span class="edge-words serif">{character.tag}</span>
        </li>
      </ul>
      <div class="stack">
        <div class="row">
          <TagButtons character={character} />
          <Count label="Tag dice" value={character.tag_dice} offer={view.offer("tag.set", about)} about={about} />
        </div>
        <div class="row">
          {view.offer("character.edit", about) && (
            <Button icon={PenLine} onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
          <CharacterTools character={character.id} />
          <CommandButton
            offer={view.offerFor("character.retire", about)}
            look="quiet"
            icon={Archive}
            confirm={`${character.name} leaves the table, and can be brought back.`}
          />
        </div>
      </div>
    </>
  );
}

export function Party() {
  const view = useView();
  const tips = view.one("tips").dice;
  const setTips = view.offer("tips.set");
  return (
    <section class="stack edge-party">
      <h2 class="eyebrow">Characters</h2>
      <ul class="stack">
        {charactersIn(view).map((character) => (
          <li key={character.id} class={`edge-member ${seatColour(view, character.seat, character.id)}`}>
            <PanelButton
              look="bare"
              class="list-row edge-member-face"
              opens={character.name}
              body={() => <CharacterPanel id={character.id} />}
            >
              <Avatar seat={character.seat} subject={character.id} name={character.name} />
              <span class="edge-who grow">
                <span class="edge-name serif one-line">{character.name}</span>
                <span class="edge-status soft one-line">{character.role.phrase}</span>
              </span>
              <TagDice count={character.tag_dice} />
            </PanelButton>
            {character.seat === view.you.seat && (
              <div class="row">
                <span class="hint edge-tag">Tag: {character.tag}</span>
                <TagButtons character={character} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {view.offer("character.create") && (
        <NewCharacterButton look="quiet" icon={Plus} opens="A new character">
          New character
        </NewCharacterButton>
      )}
      {(tips > 0 || setTips) && (
        <div class="row edge-tips">
          <span class="eyebrow grow">The GM's tips</span>
          {setTips ? <Count label="Tips" value={tips} offer={setTips} /> : <TagDice count={tips} />}
        </div>
      )}
    </section>
  );
}
