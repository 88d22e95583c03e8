import { Bold, EyeOff, Heading, type IconNode, Italic, Link, List, Zap } from "lucide";
import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useGame } from "../../feature";
import { callout, makeSecret, markLines, wrap } from "./formatting";

type Format = (box: HTMLTextAreaElement) => void;

export const bold: Format = (box) => wrap(box, "**", "**", "bold");
export const italic: Format = (box) => wrap(box, "*", "*", "italic");

const FORMATS: readonly (readonly [string, IconNode, Format])[] = [
  ["Bold", Bold, bold],
  ["Italic", Italic, italic],
  ["Heading", Heading, (box) => markLines(box, "## ")],
  ["List", List, (box) => markLines(box, "- ")],
  ["Link to a page", Link, (box) => wrap(box, "[[", "]]", "")],
];
const CUES = [
  { label: "Clock", word: "clock", example: "The tide comes in, 6 segments" },
  { label: "Dice", word: "roll", example: "2d6" },
];

export function Toolbar({ box, secrets }: { box: RefObject<HTMLTextAreaElement>; secrets: boolean }) {
  const { cues = [] } = useGame();
  const [open, setOpen] = useState(false);
  const applying = (format: Format) => () => {
    setOpen(false);
    if (box.current) format(box.current);
  };
  return (
    <>
      <fieldset class="page-toolbar" aria-label="Formatting">
        {FORMATS.map(([label, icon, format]) => (
          <Button key={label} look="quiet" icon={icon} label={label} onClick={applying(format)} />
        ))}
        {secrets && <Button look="quiet" icon={EyeOff} label="Make it secret" onClick={applying(makeSecret)} />}
        {secrets && (
          <Button look="quiet" icon={Zap} label="Add a button" pressed={open} onClick={() => setOpen(!open)} />
        )}
      </fieldset>
      {open && (
        <div class="row">
          <Button onClick={applying((box) => callout(box, "read", "A passage for the table"))}>Read out</Button>
          {[...cues, ...CUES].map(({ label, word, example }) => (
            <Button key={label} onClick={applying((box) => callout(box, word, example, true))}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
