import type { ComponentChildren } from "preact";
import { CommandButton } from "../../controls/Button";
import type { Offer } from "../../protocol";

interface Props {
  offer?: Offer;
  id: string;
  style: string;
  title: string;
  lines: readonly [string, string];
  /** Its emblem or backdrop. */
  art?: ComponentChildren;
  done?(): void;
}

/** A ready-made character or setting, taken with one tap. */
export function ReadyMadeTile({ offer, id, style, title, lines, art, done }: Props) {
  if (!offer) return null;
  return (
    <li>
      <CommandButton
        look="bare"
        class="edge-ready-made panel stack"
        offer={offer}
        fields={{ ready_made: id }}
        onDone={done}
      >
        {art}
        <span class="eyebrow">{style}</span>
        <span class="edge-ready-made-title serif">{title}</span>
        <span>{lines[0]}.</span>
        <span class="soft">{lines[1]}.</span>
      </CommandButton>
    </li>
  );
}
