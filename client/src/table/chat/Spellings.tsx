import { Button } from "../../controls/Button";
import type { Refusal } from "../../room/http";

/** The other ways to write a refused line, each with how the server will read it. */
export function Spellings({ of, onPick }: { of?: Refusal; onPick(line: string): void }) {
  return of?.spellings.map(({ text, meaning }) => (
    <Button key={text} class="two-line" onClick={() => onPick(text)}>
      <code class="clamped">{text}</code>
      <span class="hint clamped">{meaning}</span>
    </Button>
  ));
}
