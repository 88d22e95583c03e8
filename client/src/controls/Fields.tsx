import { Minus, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../ui/classes";
import { Button, type ButtonProps } from "./Button";

interface Labelled {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  hint?: string;
}

interface TextProps extends Labelled {
  value: string;
  onInput(value: string): void;
  /** Longer text shows an error. It is not truncated, which would lose the end of a paste. */
  max?: number;
  placeholder?: string;
  /** Makes it a text area that starts this high. */
  rows?: number;
  /** In a text area, Enter submits the form and Shift+Enter starts a line. */
  enterSubmits?: boolean;
  required?: boolean;
  inputMode?: "decimal";
  secret?: boolean;
  /** A dialog focuses it on opening. */
  focus?: boolean;
  /** In a row, it takes the spare width. */
  grow?: boolean;
  onBlur?(): void;
}

/** Enter that only ends an IME composition must send nothing. Safari tells that by key code alone. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;
}

export function Text(props: TextProps) {
  const { label, bare, hint, value, onInput, max, rows, enterSubmits, secret, focus, grow, ...rest } = props;
  const id = useId();
  const over = max === undefined ? 0 : [...value].length - max;
  const shared = {
    ...rest,
    id,
    class: "input",
    value,
    "aria-invalid": over > 0 || undefined,
    "aria-describedby": hint ? `${id}-hint` : undefined,
    "data-focus": focus || undefined,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (!enterSubmits || !isEnter(event)) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
  return (
    <div class={classes("field", grow && "grow")}>
      <label for={id} class={bare ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {rows ? (
        <textarea {...shared} rows={rows} style={{ minHeight: `${rows * 1.45 + 1.2}em` }} onKeyDown={submitOnEnter} />
      ) : (
        <input {...shared} type={secret ? "password" : "text"} autocomplete="off" />
      )}
      {over > 0 && (
        <span class="refusal">
          This is {over.toLocaleString()} over the limit of {max?.toLocaleString()} characters.
        </span>
      )}
      {hint && (
        <span class="hint" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}

/** A labelled group of controls. */
export function Group({ label, bare, hint, children }: Labelled & { children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend class={bare ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="row">{children}</div>
      {hint && <span class="hint">{hint}</span>}
    </fieldset>
  );
}

interface ChoiceProps<T> extends Labelled {
  options: readonly (readonly [value: T, words: ComponentChildren])[];
  /** The chosen one, or all the chosen ones. */
  value: T | readonly T[];
  onPick(value: T): void;
}

/** A row of chips. */
export function Choice<T>({ options, value, onPick, ...group }: ChoiceProps<T>) {
  const chosen: readonly unknown[] = Array.isArray(value) ? value : [value];
  return (
    <Group {...group}>
      {options.map(([option, words]) => (
        <Button key={option} pressed={chosen.includes(option)} onClick={() => onPick(option)}>
          {words}
        </Button>
      ))}
    </Group>
  );
}

/** `list` with `item` added, or taken out if it was there. */
export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function Switch({ label, hint, on, onChange }: Labelled & { on: boolean; onChange(on: boolean): void }) {
  return (
    <button type="button" class="list-row switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        {label}
        {hint && <span class="hint block">{hint}</span>}
      </span>
    </button>
  );
}

export interface StepperProps extends Labelled {
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ value, min, max, onChange, ...group }: StepperProps) {
  const step = (by: number) => () => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <Group {...group}>
      <span class="stepper">
        <Button icon={Minus} label={`${group.label}: less`} disabled={value <= min} onClick={step(-1)} />
        <output>{value}</output>
        <Button icon={Plus} label={`${group.label}: more`} disabled={value >= max} onClick={step(1)} />
      </span>
    </Group>
  );
}

interface SubmitProps extends ButtonProps {
  form: { busy: boolean; refusal: ComponentChildren };
  text: string;
}

/** A form's submit button, followed by any refusal. */
export function Submit({ form, text, ...button }: SubmitProps) {
  return (
    <>
      <Button {...button} submit busy={form.busy}>
        {text}
      </Button>
      {form.refusal}
    </>
  );
}

interface FooterProps {
  form: SubmitProps["form"];
  submit: string;
  onCancel?: () => void;
  children?: ComponentChildren;
}

/** A form's last row: any refusal, other buttons, Cancel if there is an `onCancel`, and the submit button. */
export function FormFooter({ form, submit, onCancel, children }: FooterProps) {
  return (
    <div class="row end">
      {form.refusal}
      {children}
      {onCancel && (
        <Button look="quiet" onClick={onCancel}>
          Cancel
        </Button>
      )}
      <Button submit look="primary" busy={form.busy}>
        {submit}
      </Button>
    </div>
  );
}

export function Form({
  onSubmit,
  children,
  ...rest
}: {
  onSubmit(): void;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <form
      class={classes(rest.class ?? "stack")}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
