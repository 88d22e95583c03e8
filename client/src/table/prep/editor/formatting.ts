/** Replaces part of a text area as typing would, so that the browser's own undo can take it back. */
export function replaceRange(box: HTMLTextAreaElement, start: number, end: number, text: string): void {
  box.focus();
  box.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

/** Puts marks around the selection, or around an example, which is then selected. */
export function wrap(box: HTMLTextAreaElement, before: string, after: string, example: string): void {
  const selected = box.value.slice(box.selectionStart, box.selectionEnd);
  const start = box.selectionStart + selected.length - selected.trimStart().length;
  const words = selected.trim() || example;
  replaceRange(box, start, start + selected.trim().length, before + words + after);
  box.setSelectionRange(start + before.length, start + before.length + words.length);
}

function selectedLines({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): [number, number] {
  const start = selectionStart && value.lastIndexOf("\n", selectionStart - 1) + 1;
  const end = value.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  return [start, end < 0 ? value.length : end];
}

/** Starts each selected line with a mark, or takes it off if they all have it. */
export function markLines(box: HTMLTextAreaElement, mark: string): void {
  const [start, end] = selectedLines(box);
  const lines = box.value.slice(start, end).split("\n");
  const marked = lines.every((line) => line.startsWith(mark));
  replaceRange(box, start, end, lines.map((line) => (marked ? line.slice(mark.length) : mark + line)).join("\n"));
}

/** Makes a callout of the selected lines. With nothing selected, it adds one with an example after the line. */
export function callout(box: HTMLTextAreaElement, word: string, example: string, inTitle = false): void {
  const [first, end] = selectedLines(box);
  const selecting = box.selectionStart < box.selectionEnd;
  const start = selecting ? first : end;
  const words = selecting ? box.value.slice(start, end).replaceAll("\n", "\n> ") : example;
  const gap = (text: string) => "\n\n".slice(text.length - text.replaceAll("\n", "").length);
  const above = start ? gap(/\n*$/.exec(box.value.slice(Math.max(0, start - 2), start))?.[0] ?? "") : "";
  const below = gap(/^\n*/.exec(box.value.slice(end, end + 2))?.[0] ?? "");
  const opening = `${above}> [!${word}]${inTitle ? " " : "\n> "}`;
  replaceRange(box, start, end, opening + words + below);
  box.setSelectionRange(start + opening.length, start + opening.length + words.length);
}

/** Part of one line becomes a comment, and anything else a callout. */
export function makeSecret(box: HTMLTextAreaElement): void {
  const [start, end] = selectedLines(box);
  const selected = box.value.slice(box.selectionStart, box.selectionEnd).trim();
  const partial = selected && !selected.includes("\n") && selected !== box.value.slice(start, end).trim();
  if (partial) wrap(box, "%%", "%%", "");
  else callout(box, "secret", "What the players do not know");
}
