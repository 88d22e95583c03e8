import { Pencil, Plus, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Text } from "../../controls/Fields";
import { useKit } from "../kit";

/** How one field of a trait is edited. A number with a `blank` may be left empty. */
type Column<T> = { key: keyof T & string; label: string } & (
  | { kind: "text"; max: number }
  | { kind: "number"; min: number; max: number; blank?: true }
  | { kind: "one"; options: readonly (readonly [string, string])[] }
  | { kind: "some"; options: readonly string[]; max: number }
  | { kind: "flag" }
);

function Cell<T>({ column, value, set }: { column: Column<T>; value: unknown; set(value: unknown): void }) {
  const { key, label } = column;
  const place = `field sp-cell-${column.kind} sp-key-${key}`;
  const name = <span class="field-label">{label}</span>;
  switch (column.kind) {
    case "text":
      return (
        <div class={place}>
          <Text label={label} required={key === "name"} max={column.max} value={String(value)} onInput={set} />
        </div>
      );
    case "number":
      return (
        <label class={place}>
          {name}
          <input
            class="input"
            type="number"
            required={!column.blank}
            min={column.min}
            max={column.max}
            value={String(value ?? "")}
            onInput={({ currentTarget }) => set(currentTarget.value === "" ? null : currentTarget.valueAsNumber)}
          />
        </label>
      );
    case "one":
      return (
        <label class={place}>
          {name}
          <select class="input" value={String(value)} onChange={({ currentTarget }) => set(currentTarget.value)}>
            {column.options.map(([option, words]) => (
              <option key={option} value={option}>
                {words}
              </option>
            ))}
          </select>
        </label>
      );
    case "some": {
      // One select for each that is chosen, and an empty one to add another.
      const chosen = value as readonly string[];
      return (
        <fieldset class={place}>
          <legend class="field-label">{label}</legend>
          <div class="row">
            {[...chosen, ""].slice(0, column.max).map((now, at) => (
              <select
                key={at}
                class="input"
                aria-label={`${label}, ${at + 1}`}
                value={now}
                onChange={({ currentTarget }) => set(chosen.toSpliced(at, 1, currentTarget.value).filter(Boolean))}
              >
                <option value="">{now ? "None" : "Add…"}</option>
                {column.options
                  .filter((option) => option === now || !chosen.includes(option))
                  .map((option) => (
                    <option key={option}>{option}</option>
                  ))}
              </select>
            ))}
          </div>
        </fieldset>
      );
    }
    case "flag":
      return (
        <label class={place}>
          {name}
          <input type="checkbox" checked={Boolean(value)} onChange={() => set(!value)} />
        </label>
      );
  }
}

interface Props<T> {
  /** What one of them is called. */
  what: string;
  traits: readonly T[];
  blank: T;
  /** How many there may be, if not as many as a sheet holds. */
  most?: number;
  /** Where the name's field differs from the usual. */
  name?: { label: string; max?: number };
  /** After the name. They may depend on the trait. */
  columns: readonly Column<T>[] | ((trait: T) => readonly (Column<T> | false)[]);
  /** For a long list: one is edited at a time, and the rest show their name and these words. */
  summary?(trait: T): string;
  onChange(traits: readonly T[]): void;
}

/** Edits a list of named things, such as Arts or Tricks. */
export function TraitList<T extends { name: string }>({ what, traits, blank, columns, onChange, ...props }: Props<T>) {
  const { bounds } = useKit();
  const [open, setOpen] = useState<number>();
  const list = useRef<HTMLDivElement>(null);
  const entering = useRef<number>();
  // Typing goes on in the trait that was just added.
  useLayoutEffect(() => {
    if (entering.current !== undefined) list.current?.children[entering.current]?.querySelector("input")?.focus();
    entering.current = undefined;
  });
  const name: Column<T> = { key: "name", label: "Name", kind: "text", max: bounds.name.max, ...props.name };
  const columnsOf = (trait: T) => (typeof columns === "function" ? columns(trait).filter((each) => !!each) : columns);
  const cell = (column: Column<T>, trait: T, at: number) => (
    <Cell
      key={column.key}
      column={column}
      value={trait[column.key]}
      set={(value) => onChange(traits.with(at, { ...trait, [column.key]: value }))}
    />
  );
  return (
    <div ref={list} class="stack">
      {traits.map((trait, at) =>
        props.summary && trait.name && at !== open ? (
          <Button key={at} look="bare" class="list-row sp-folded" icon={Pencil} onClick={() => setOpen(at)}>
            <b>{trait.name}</b> <span class="hint grow">{props.summary(trait)}</span>
          </Button>
        ) : (
          <fieldset onFocusIn={() => setOpen(at)} key={at} class="sp-edited row bottom">
            <legend class="eyebrow">{what}</legend>
            <div class="row tight bottom sp-edited-name">
              {cell(name, trait, at)}
              <Button
                look="quiet"
                icon={X}
                label={`Remove this ${what}`}
                onClick={() => {
                  setOpen(undefined);
                  onChange(traits.toSpliced(at, 1));
                }}
              />
            </div>
            {columnsOf(trait).map((column) => cell(column, trait, at))}
          </fieldset>
        ),
      )}
      <div class="row">
        <Button
          icon={Plus}
          disabled={traits.length >= (props.most ?? bounds.traits.max)}
          onClick={() => {
            entering.current = traits.length;
            onChange([...traits, blank]);
          }}
        >
          {what}
        </Button>
      </div>
    </div>
  );
}
