import type { ComponentChildren } from "preact";
import type { InlineRoll } from "../../protocol";
import { direction } from "../../ui/direction";
import { Memo } from "../../ui/Memo";

/** Stands in for an inline roll, so that emphasis can span one. */
const ROLL = "\ufffc";
const MARKS = new RegExp(
  [
    "`(?<code>[^`\\n\\ufffc]+)`",
    // A link's text is always its address, so it cannot be disguised. Markdown links stay as text.
    "(?<![^\\s(])(?<!\\]\\()(?<url>https?://[^\\s<>\\ufffc]+)",
    "\\*\\*(?<bold>[^*\\n]+)\\*\\*",
    "(?<![\\w*])\\*(?<italic>[^\\s*][^*\\n]*)\\*(?![\\w*])",
    "~~(?<struck>[^~\\n]+)~~",
    ROLL,
  ].join("|"),
  "g",
);

function renderMarks(text: string, rolls: InlineRoll[]): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const match of text.matchAll(MARKS)) {
    pieces.push(text.slice(done, match.index), element(match.groups ?? {}, rolls));
    done = match.index + match[0].length;
  }
  return [...pieces, text.slice(done)];
}

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** Removes trailing punctuation from a URL. A closing bracket stays if the URL opened it. */
function trimUrl(found: string): string {
  const depth: Record<string, number> = { "(": 0, "[": 0, "{": 0 };
  let end = 0;
  found.split("").forEach((letter, index) => {
    const opener = OPENERS[letter];
    if (letter in depth) depth[letter] = (depth[letter] ?? 0) + 1;
    if (opener && !depth[opener]) return;
    if (opener) depth[opener] = (depth[opener] ?? 0) - 1;
    if (!".,;:!?'\"*~”’…،؟。".includes(letter)) end = index + 1;
  });
  return found.slice(0, end);
}

function element({ code, url, bold, italic, struck }: Record<string, string>, rolls: InlineRoll[]): ComponentChildren {
  if (code) return <code>{code}</code>;
  if (bold) return <strong>{renderMarks(bold, rolls)}</strong>;
  if (italic) return <em>{renderMarks(italic, rolls)}</em>;
  if (struck) return <s>{renderMarks(struck, rolls)}</s>;
  if (url) {
    const href = trimUrl(url);
    return [
      <a key="link" href={href} dir="ltr" target="_blank" rel="noopener noreferrer nofollow">
        {href}
      </a>,
      url.slice(href.length),
    ];
  }
  const roll = rolls.shift();
  return (
    <b class="inline-roll" title={roll?.notation}>
      {roll?.result}
    </b>
  );
}

function Marked({ text, rolls }: { text: string; rolls: InlineRoll[] }) {
  const dir = direction(text);
  return dir ? <bdi dir={dir}>{renderMarks(text, [...rolls])}</bdi> : renderMarks(text, [...rolls]);
}

/** What someone typed, with light formatting. It is built from elements and text, never from HTML. */
export function Formatted({ parts }: { parts: readonly (string | InlineRoll)[] }) {
  const text = parts.map((part) => (typeof part === "string" ? part.replaceAll(ROLL, "") : ROLL)).join("");
  const rolls = parts.filter((part) => typeof part !== "string");
  // An entry's rolls never change, so its text is all that can.
  return (
    <Memo until={[text]}>
      <Marked text={text} rolls={rolls} />
    </Memo>
  );
}
