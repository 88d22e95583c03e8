// Attributes and their dice. The TV shares this, so it keeps to what Chromium 68 knows.

import { capital, counted } from "../../games/wording";
import type { EdgeAttribute, EdgeCharacter, EdgeSetting } from "../../protocol";
import { Die } from "../../ui/dice/Die";
import "../shared.css";

export const CHARACTER_ATTRIBUTES = ["role", "edge", "goal", "stuff", "style"] as const;
export const SETTING_ATTRIBUTES = ["genre", "atmosphere", "puppeteer", "purpose", "style"] as const;
export type AttributeName = (typeof CHARACTER_ATTRIBUTES | typeof SETTING_ATTRIBUTES)[number];
type Named = EdgeAttribute & { name: AttributeName };

export const PROMPTS: Record<AttributeName | "tag", string> = {
  role: "Their place in the crew, or the world",
  edge: "What makes people whisper",
  goal: "What they want, and why",
  stuff: "Gear, skills, money, friends",
  style: "One adjective",
  tag: "A habit or catchphrase",
  genre: "What kind of story is this?",
  atmosphere: "How does it feel to be there?",
  puppeteer: "Who pulls the strings against you?",
  purpose: "What must be done?",
};

export function attributesOf(sheet: EdgeCharacter | EdgeSetting): Named[] {
  return sheet.type === "edge_setting"
    ? SETTING_ATTRIBUTES.map((name) => ({ name, ...sheet[name] }))
    : CHARACTER_ATTRIBUTES.map((name) => ({ name, ...sheet[name] }));
}

export const blankDie = (style = false) => ({ sides: 6, face: 0, mark: "plain" as const, style });

/** Dice that are not yet thrown. */
export function Pips({ count, style }: { count: number; style?: boolean }) {
  return (
    <span class="edge-pips" role="img" aria-label={counted(count, "die", "dice")}>
      {Array.from({ length: count }, (_, place) => (
        <Die key={place} die={blankDie(style)} />
      ))}
    </span>
  );
}

/** An attribute's name, dice and phrase: the inside of a tile. */
export function Phrase({ name, phrase, dice, blank = "Not worded yet" }: Named & { blank?: string }) {
  return (
    <>
      <span class="edge-phrase-head">
        <span class="eyebrow">{capital(name)}</span>
        <Pips count={dice} style={name === "style"} />
      </span>
      <span class={phrase ? "edge-words serif" : "edge-words soft"}>{phrase || blank}</span>
    </>
  );
}

/** More Tag dice than this are counted, not drawn. */
const MOST_DRAWN = 3;

export function TagDice({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="edge-tag-dice" role="img" aria-label={counted(count, "Tag die", "Tag dice")} title="Tag dice">
      <Pips count={count > MOST_DRAWN ? 1 : count} />
      {count > MOST_DRAWN && `×${count}`}
    </span>
  );
}
