import { ArrowUp, Plus, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import { Form, FormFooter, Text } from "../controls/Fields";
import { useEdit } from "../controls/useEdit";
import type { CharacterCounter, FreeCharacter } from "../protocol";
import { Slot } from "../table/Slot";
import "./sheet.css";

interface ListProps<Part> {
  title: string;
  /** What one is called, as in "counter". */
  noun: string;
  hint: string;
  example: string;
  parts: readonly Part[];
  blank: Part;
  onChange(parts: readonly Part[]): void;
  /** The inputs that follow a part's name. */
  inputs(part: Part, change: (changed: Partial<Part>) => void): ComponentChildren;
}

function PartList<Part extends { name: string }>(props: ListProps<Part>) {
  const { title, noun, hint, example, parts, blank, onChange, inputs } = props;
  const list = useRef<HTMLFieldSetElement>(null);
  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current) list.current?.querySelector<HTMLElement>(".free-part:last-of-type input")?.focus();
    added.current = false;
  });
  function add() {
    added.current = true;
    onChange([...parts, blank]);
  }
  return (
    <fieldset ref={list} class="free-parts stack">
      <legend class="eyebrow">{title}</legend>
      <p class="hint">{hint}</p>
      {parts.map((part, at) => {
        const change = (changed: Partial<Part>) => onChange(parts.with(at, { ...part, ...changed }));
        const others = parts.toSpliced(at, 1);
        const called = part.name || `this ${noun}`;
        return (
          <div key={at} class="free-part">
            <Text
              label={`Name of ${noun} ${at + 1}`}
              bare
              placeholder={example}
              required
              value={part.name}
              onInput={(name) => change({ name } as Partial<Part>)}
            />
            <Button
              look="quiet"
              icon={ArrowUp}
              label={`Move ${called} up`}
              disabled={!at}
              onClick={() => onChange(others.toSpliced(at - 1, 0, part))}
            />
            <Button look="quiet" icon={X} label={`Remove ${called}`} onClick={() => onChange(others)} />
            <div class="free-part-inputs">{inputs(part, change)}</div>
          </div>
        );
      })}
      <Button look="quiet" icon={Plus} onClick={add}>
        Add a {noun}
      </Button>
    </fieldset>
  );
}

/** Null if there is no digit in it. */
const numberIn = (typed: string): number | null => (/\d/.test(typed) ? Number(typed.replace(/\D/g, "")) : null);

function CounterInputs({ value, most }: CharacterCounter, change: (changed: Partial<CharacterCounter>) => void) {
  return (
    <>
      <Text
        label="Now"
        inputMode="decimal"
        placeholder="0"
        value={value ? String(value) : ""}
        onInput={(typed) => change({ value: numberIn(typed) ?? 0 })}
      />
      <Text
        label="Out of"
        inputMode="decimal"
        placeholder="No limit"
        value={String(most ?? "")}
        onInput={(typed) => change({ most: numberIn(typed) })}
      />
    </>
  );
}

/** Makes a character, or changes one. `done` is given a new one's id. */
export function SheetEditor({ character, done }: { character?: FreeCharacter; done(id?: string): void }) {
  const { id = "", name = "", fields = [], counters = [], rolls = [] } = character ?? {};
  const edit = useEdit({
    name: `character:${id || "new"}`,
    current: { name, fields, counters, rolls },
    create: !character && ((sheet) => ({ type: "character.create", ...sheet })),
    update: (changed) => ({ type: "character.edit", character: id, ...changed }),
    done: (answer) => done(answer?.character?.toString()),
  });
  const { value, change } = edit;
  return (
    <Form class="stack loose" onSubmit={edit.save}>
      <Text label="Name" focus required value={value.name} onInput={(name) => change({ name })} />
      <PartList
        title="Counters"
        noun="counter"
        hint="Numbers that change in play. The first shows on the stage and the TV."
        example="Hit points"
        parts={value.counters}
        blank={{ name: "", value: 0, most: null }}
        onChange={(counters) => change({ counters })}
        inputs={CounterInputs}
      />
      <PartList
        title="Rolls"
        noun="roll"
        hint="Dice to throw with one tap."
        example="Attack"
        parts={value.rolls}
        blank={{ name: "", text: "" }}
        onChange={(rolls) => change({ rolls })}
        inputs={({ name, text }, change) => (
          <Text
            label={`Dice for ${name || "it"}`}
            bare
            placeholder="1d20+3"
            required
            value={text}
            onInput={(text) => change({ text })}
          />
        )}
      />
      <PartList
        title="Fields"
        noun="field"
        hint="Anything else on the sheet. The whole table can read it."
        example="Class"
        parts={value.fields}
        blank={{ name: "", text: "" }}
        onChange={(fields) => change({ fields })}
        inputs={({ name, text }, change) => (
          <Text
            label={`Text of ${name || "it"}`}
            bare
            placeholder="Thief"
            rows={1}
            value={text}
            onInput={(text) => change({ text })}
          />
        )}
      />
      <FormFooter form={edit} submit={character ? "Save" : "Bring to the table"} onCancel={edit.discard} />
      {!character && (
        <div class="row">
          <Slot name="PartyTools" close={() => done()} />
        </div>
      )}
    </Form>
  );
}
