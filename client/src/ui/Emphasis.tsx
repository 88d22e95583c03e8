import type { ComponentChildren } from "preact";
import { direction } from "./direction";

/** The marks that chat knows. Splitting by it leaves the marked pieces at the odd places. */
const MARKED = /(`[^`\n]+`|\*\*\*[^*\n]+\*\*\*|\*\*[^*\n]+\*\*|(?<![\w*])\*[^\s*][^*\n]*\*(?![\w*])|~~[^~\n]+~~)/;

function marked(piece: string): ComponentChildren {
  if (piece.startsWith("`")) return <code>{piece.slice(1, -1)}</code>;
  if (piece.startsWith("~~")) return <s>{pieces(piece.slice(2, -2))}</s>;
  if (piece.startsWith("**")) return <strong>{pieces(piece.slice(2, -2))}</strong>;
  return <em>{pieces(piece.slice(1, -1))}</em>;
}

const pieces = (text: string) => text.split(MARKED).map((piece, place) => (place % 2 ? marked(piece) : piece));

/** Typed text with its bold, italics, code and strikes, for screens on which nobody follows a link. */
export function Emphasis({ text }: { text: string }) {
  return <span dir={direction(text)}>{pieces(text)}</span>;
}
