import { Button } from "../../controls/Button";
import { Form, Text } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import { capital } from "../../games/wording";
import type { EdgeCharacter } from "../../protocol";
import { useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { CHARACTER_ATTRIBUTES, Pips, PROMPTS } from "./attributes";
import { DiceSlots, spreadOf, UnplacedDice, unplaced } from "./spread";
import { useKit } from "./useKit";

function textFields(character?: EdgeCharacter) {
  return {
    name: character?.name ?? "",
    role: character?.role.phrase ?? "",
    edge: character?.edge.phrase ?? "",
    goal: character?.goal.phrase ?? "",
    stuff: character?.stuff.phrase ?? "",
    style: character?.style.phrase ?? "",
    tag: character?.tag ?? "",
  };
}

/** Writes a new character, or rewrites one. */
export function Builder({ character, done }: { character?: EdgeCharacter; done(): void }) {
  const view = useView();
  const offer = character ? view.offer("character.edit", { character: character.id }) : view.offer("character.create");
  const limits = useKit()?.character_spread;
  const least = CHARACTER_ATTRIBUTES.filter((name) => name !== "style").map(() => limits?.min ?? 0);
  const edit = useEdit({
    name: `edge-character:${character?.id ?? "new"}`,
    current: { ...textFields(character), spread: character ? spreadOf(character) : least },
    create: !character && ((sheet) => ({ type: "character.create", ...sheet })),
    update: (fields) => ({ type: "character.edit", character: character?.id ?? "", ...fields }),
    labels: { spread: "the dice" },
    done,
  });
  const { value: draft, change, busy, refusal } = edit;
  const { spread } = draft;
  const line = (name: Exclude<keyof typeof draft, "spread">) => (
    <Text
      label={capital(name)}
      required
      {...(name !== "name" && { rows: 1, enterSubmits: true })}
      focus={name === "name"}
      max={maxOf(offer, name)}
      placeholder={name === "name" ? "Who are they?" : PROMPTS[name]}
      value={draft[name]}
      onInput={(value) => change({ [name]: value })}
    />
  );
  return (
    <Form class="stack edge-builder" onSubmit={edit.save}>
      {line("name")}
      {CHARACTER_ATTRIBUTES.map((name, at) => (
        <div key={name} class="edge-line">
          {line(name)}
          {name === "style" ? (
            <p class="edge-tray row hint">
              <Pips count={1} style /> Always the one Style die
            </p>
          ) : (
            limits && <DiceSlots {...{ name, at, spread, limits }} onChange={(spread) => change({ spread })} />
          )}
        </div>
      ))}
      {line("tag")}
      <div class="row edge-footer sticky-footer">
        {limits && <UnplacedDice spread={spread} limits={limits} />}
        {character && (
          <Button look="quiet" onClick={edit.discard}>
            Cancel
          </Button>
        )}
        <Button submit look="primary" busy={busy} disabled={!offer || !limits || unplaced(spread, limits) > 0}>
          {character ? "Save" : "Play them"}
        </Button>
        {refusal}
        {!offer && !character && <span class="hint">This table has no room for another character.</span>}
      </div>
    </Form>
  );
}
