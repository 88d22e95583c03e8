import { Do } from "../../controls/Button";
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
export function Poster({ offer, id, style, title, lines, done }: Props) {
  if (!offer) return null;
  return (
    <li>
      <Do look="bare" class="edge-poster" offer={offer} fields={{ ready_made: id }} onDone={done}>
        <span class="eyebrow">{style}</span>
        <span class="edge-poster-title serif">{title}</span>
        <span>{lines[0]}.</span>
        <span class="soft">{lines[1]}.</span>
      </Do>
    </li>
  );
}
