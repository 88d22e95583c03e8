import type { ComponentChildren } from "preact";
import type { InlineRoll } from "../../protocol";
import { direction } from "../../ui/direction";
import { Still } from "../feed/Still";

/** Stands in for an inline roll, so that emphasis can span one. */
const ROLL = "\ufffc";
const MARKS = new RegExp(
  [
    "`(?<code>[^`\\n\\ufffc]+)`",
    // A link is only ever its own address, so none can pass for another. Markdown's kind stays text.
    "(?<![^\\s(])(?<!\\]\\()(?<url>https?://[^\\s<>\\ufffc]+)",
    "\\*\\*(?<bold>[^*\\n]+)\\*\\*",
    "(?<![\\w*])\\*(?<italic>[^\\s*][^*\\n]*)\\*(?![\\w*])",
    "~~(?<struck>[^~\\n]+)~~",
    ROLL,
  ].join("|"),
  "g",
);

function marked(text: string, rolls: InlineRoll[]): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const match of text.matchAll(MARKS)) {
    pieces.push(text.slice(done, match.index), piece(match.groups ?? {}, rolls));
    done = match.index + match[0].length;
  }
  return [...pieces, text.slice(done)];
}

const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** Without the punctuation of the sentence round it. A closing bracket stays if the address opened it. */
function address(found: string): string {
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

function piece({ code, url, bold, italic, struck }: Record<string, string>, rolls: InlineRoll[]): ComponentChildren {
  if (code) return <code>{code}</code>;
  if (bold) return <strong>{marked(bold, rolls)}</strong>;
  if (italic) return <em>{marked(italic, rolls)}</em>;
  if (struck) return <s>{marked(struck, rolls)}</s>;
  if (url) {
    const href = address(url);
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
  return dir ? <bdi dir={dir}>{marked(text, [...rolls])}</bdi> : marked(text, [...rolls]);
}

/** What someone typed, with light formatting. It is built from elements and text, never from HTML. */
export function Formatted({ parts }: { parts: readonly (string | InlineRoll)[] }) {
  const text = parts.map((part) => (typeof part === "string" ? part.replaceAll(ROLL, "") : ROLL)).join("");
  const rolls = parts.filter((part) => typeof part !== "string");
  // An entry's rolls never change, so its text is all that can.
  return (
    <Still until={[text]}>
      <Marked text={text} rolls={rolls} />
    </Still>
  );
}
