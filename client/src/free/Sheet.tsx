import { Archive, Dices, Ellipsis, Pencil } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../controls/Button";
import { LiveStepper } from "../controls/LiveStepper";
import { hasUnsavedEdit } from "../controls/useEdit";
import type { FreeCharacter } from "../protocol";
import { useView } from "../room/hooks";
import { showStage } from "../table/frame/navigation";
import { CharacterTools } from "../table/people/CharacterTools";
import { classes } from "../ui/classes";
import { Avatar } from "../ui/people/Avatar";
import { charactersIn } from "./characters";
import { SheetEditor } from "./SheetEditor";
import "./sheet.css";

/** A longer text takes the sheet's whole width. */
const SHORT_TEXT = 14;

function Counters({ character: { id, counters }, mine }: { character: FreeCharacter; mine: boolean }) {
  return (
    <ul class="free-counters" aria-label="Counters">
      {counters.map(({ name, value, most }) => (
        <li key={name} class="free-counter row">
          <span class="grow">
            {name} {most !== null && <span class="hint">of {most}</span>}
          </span>
          {mine ? (
            <LiveStepper
              label={name}
              bare
              value={value}
              min={0}
              max={most ?? Number.POSITIVE_INFINITY}
              command={(by) => ({ type: "character.count", character: id, counter: name, by })}
            />
          ) : (
            <b class="serif">{value}</b>
          )}
        </li>
      ))}
    </ul>
  );
}

export function CharacterPanel({ id }: { id: string }) {
  const view = useView();
  const [editing, setEditing] = useState(() => hasUnsavedEdit(view, `character:${id}`));
  const [tools, showTools] = useState(false);
  const character = charactersIn(view).find((each) => each.id === id);
  if (!character) return null;
  const { name, seat, fields, counters, rolls } = character;
  const mine = Boolean(view.offer("character.edit", { character: id }));
  if (editing && mine) return <SheetEditor character={character} done={() => setEditing(false)} />;
  return (
    <>
      <div class="free-sheet-head row tight">
        <Button look="bare" label="Portrait and more" onClick={() => showTools(!tools)}>
          <Avatar seat={seat} subject={id} name={name} />
        </Button>
        <span class="hint grow">Played by {view.seat(seat)?.name ?? "the GM"}</span>
        {mine && <Button look="quiet" class="no-print" icon={Pencil} label="Edit" onClick={() => setEditing(true)} />}
        <Button
          look="quiet"
          class="no-print"
          icon={Ellipsis}
          label="More"
          pressed={tools}
          onClick={() => showTools(!tools)}
        />
      </div>
      {tools && (
        <div class="row no-print">
          <CharacterTools character={id} />
          <CommandButton
            offer={view.offerFor("character.retire", { character: id })}
            look="quiet"
            icon={Archive}
            confirm={`${name} leaves the table, and can be brought back.`}
          />
        </div>
      )}
      {counters.length > 0 && <Counters {...{ character, mine }} />}
      {rolls.length > 0 && (
        <ul class="free-rolls" aria-label="Rolls">
          {rolls.map((roll) => (
            <li key={roll.name}>
              <CommandButton
                look="bare"
                class="list-row"
                icon={Dices}
                disabled={!mine}
                command={{ type: "character.roll", character: id, roll: roll.name }}
                onDone={showStage}
              >
                <span class="grow">
                  {roll.name} <span class="hint block">{roll.text}</span>
                </span>
              </CommandButton>
            </li>
          ))}
        </ul>
      )}
      {fields.length > 0 && (
        <dl class="free-fields">
          {fields.map(({ name, text }) => (
            <div key={name} class={classes(Math.max(name.length, text.length) > SHORT_TEXT && "free-field-wide")}>
              <dt class="eyebrow">{name}</dt>
              <dd class="serif" dir="auto">
                {text}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {mine && fields.length + counters.length + rolls.length === 0 && (
        <p class="soft">Edit the sheet to add fields, counters and rolls. Tap the picture for a portrait.</p>
      )}
    </>
  );
}
