import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, Offer } from "../protocol";
import type { Answer } from "../room/connection";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useCommand } from "./useAction";
import { useTaps } from "./useTaps";

export interface ButtonProps {
  /** "bare" has no look of its own: for a die, a card or a phrase that is tapped. */
  look?: "primary" | "quiet" | "danger" | "bare";
  icon?: IconNode;
  /** The accessible name, for a button with no text. */
  label?: string;
  title?: string;
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Ignores clicks but, unlike `disabled`, keeps the focus. */
  busy?: boolean;
  submit?: boolean;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button({
  look,
  icon,
  label,
  title,
  pressed,
  disabled,
  busy,
  submit,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={classes(look !== "bare" && "button", look, icon && !children && "icon-only", rest.class)}
      aria-label={label}
      title={title ?? (children ? undefined : label)}
      aria-pressed={pressed}
      aria-disabled={busy || undefined}
      disabled={disabled}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

/** An offer as a command, with its fields filled in. */
export function toCommand(offer: Offer, fields: object = {}): Command {
  return { type: offer.type, ...offer.args, ...fields } as Command;
}

interface CommandButtonProps extends Omit<ButtonProps, "onClick" | "submit" | "busy"> {
  /** With neither an offer nor a command there is no button. */
  offer?: Offer;
  fields?: object;
  command?: Command;
  /** A question to confirm before sending. The default is the offer's `warning`. */
  confirm?: string;
  /** Quick taps each count, as on a counter. Otherwise the second tap of a double tap is ignored. */
  repeats?: boolean;
  onDone?: (answer: Answer) => void;
}

/** A button that sends a command, and shows a refusal beside itself. Its default text is the offer's label. */
export function CommandButton(props: CommandButtonProps) {
  const { offer, fields, command, confirm: question, repeats, onDone, children, ...button } = props;
  const once = useCommand();
  const taps = useTaps();
  const [asked, setAsking] = useState(false);
  const confirm = question ?? offer?.warning;
  // A warning can go while it is being asked about, and the question goes with it.
  const asking = asked && Boolean(confirm);
  useEffect(() => {
    if (!confirm) setAsking(false);
  }, [confirm]);
  const alert = useRef<HTMLSpanElement>(null);
  // The question pushes its two answers down, which at the foot of a panel is out of sight.
  useLayoutEffect(() => {
    if (asking) alert.current?.nextElementSibling?.nextElementSibling?.scrollIntoView({ block: "nearest" });
  }, [asking]);
  const { send, busy, refusal } = repeats && !confirm ? { ...taps, busy: taps.offline } : once;
  const toSend = command ?? (offer && toCommand(offer, fields));
  if (!toSend) return refusal;
  async function click(event: MouseEvent) {
    if (!toSend || (event.detail > 1 && (!repeats || confirm))) return;
    setAsking(Boolean(confirm) && !asking);
    const answer = (!confirm || asking) && (await send(toSend));
    if (answer) onDone?.(answer);
  }
  const words = children ?? (button.label ? undefined : offer?.label);
  return (
    <>
      {asking && (
        <span role="alert" ref={alert}>
          {confirm}
        </span>
      )}
      <Button
        title={offer?.hint || undefined}
        {...button}
        {...(asking && { look: "danger", label: undefined })}
        busy={busy}
        onClick={click}
      >
        {asking ? "Yes, do it" : words}
      </Button>
      {asking && (
        <Button look="quiet" onClick={() => setAsking(false)}>
          Cancel
        </Button>
      )}
      {refusal}
    </>
  );
}
