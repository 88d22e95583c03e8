import { CommandButton } from "../../controls/Button";
import type { Offer } from "../../protocol";

interface Props {
  offer?: Offer;
  id: string;
  style: string;
  title: string;
  lines: readonly [string, string];
  done?(): void;
}

/** A ready-made character or setting, taken with one tap. */
export function ReadyMadeTile({ offer, id, style, title, lines, done }: Props) {
  if (!offer) return null;
  return (
    <li>
      <CommandButton look="bare" class="edge-ready-made" offer={offer} fields={{ ready_made: id }} onDone={done}>
        <span class="eyebrow">{style}</span>
        <span class="edge-ready-made-title serif">{title}</span>
        <span>{lines[0]}.</span>
        <span class="soft">{lines[1]}.</span>
      </CommandButton>
    </li>
  );
}
