import { useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { lookOf } from "../kinds";
import { useSearch } from "../useSearch";
import { replaceRange } from "./formatting";
import { bold, italic, Toolbar } from "./Toolbar";

const UNFINISHED_LINK = /\[\[([^[\]\n|#]{1,100})$/;
const MOST_SUGGESTED = 4;

interface Props {
  value: string;
  placeholder: string;
  formatted: boolean;
  /** The page can have a GM's side. */
  secrets: boolean;
  onInput(text: string): void;
}

/** A page's text, with the toolbar. While a link is typed it suggests titles, and Tab takes the first. */
export function MarkdownBox({ value, placeholder, formatted, secrets, onInput }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState("");
  const found = useSearch(typed)?.matches.map(({ outline }) => outline) ?? [];
  const named = found.filter(
    ({ type, title }) => type !== "folder" && title.toLowerCase().includes(typed.toLowerCase()),
  );
  const suggested = typed ? named.slice(0, MOST_SUGGESTED) : [];

  function complete(title: string) {
    const area = box.current;
    if (!area) return;
    const caret = area.selectionStart;
    replaceRange(area, caret - typed.length, area.value.startsWith("]]", caret) ? caret + 2 : caret, `${title}]]`);
  }
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const shortcut = (event.ctrlKey || event.metaKey) && event.key;
    if (event.key === "Tab" && !event.shiftKey && suggested[0]) complete(suggested[0].title);
    else if (event.key === "Escape" && suggested[0]) setTyped("");
    else if (shortcut === "Enter" || shortcut === "s") event.currentTarget.form?.requestSubmit();
    else if (formatted && (shortcut === "b" || shortcut === "i"))
      (shortcut === "b" ? bold : italic)(event.currentTarget);
    else return void (event.key.startsWith("Arrow") && setTyped(""));
    event.preventDefault();
  }
  return (
    <div class="page-box stack">
      {formatted && <Toolbar box={box} secrets={secrets} />}
      <textarea
        ref={box}
        class="input"
        dir="auto"
        aria-label="Text"
        {...{ value, placeholder, onKeyDown }}
        onPointerDown={() => setTyped("")}
        onInput={({ currentTarget: { value, selectionStart } }) => {
          const before = value.slice(Math.max(0, selectionStart - 102), selectionStart);
          setTyped((formatted && UNFINISHED_LINK.exec(before)?.[1]) || "");
          onInput(value);
        }}
      />
      <div class="link-suggestions row" role="status">
        {suggested.map((outline) => (
          <Button key={outline.id} icon={lookOf(outline).icon} onClick={() => complete(outline.title)}>
            <span class="one-line">{outline.title}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
