import type { TitleCard } from "../../protocol";

export const TITLE_CARD_NAMES: Record<TitleCard["kind"], string> = {
  starting: "Starting soon",
  chapter: "Chapter",
  break: "Break",
  credits: "Credits",
};
