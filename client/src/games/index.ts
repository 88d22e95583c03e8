import type { Die } from "../protocol";
import type { GameTable } from "./game";

interface GameInfo {
  title: string;
  gmTitle: string;
  blurb: string;
  /** The dice on the home page. */
  emblem: Die[];
  load(): Promise<{ default: GameTable }>;
}

const die = (sides: number, face: number, mark: Die["mark"] = "plain"): Die => ({ sides, face, mark });
const [d6, d10] = [die.bind(null, 6), die.bind(null, 10)];
const styleDie = { ...d6(5, "success"), style: true };

export const GAMES: Record<string, GameInfo> = {
  edge: {
    title: "Edge of the Story",
    gmTitle: "GM",
    blurb: "Roll a fistful of d6s, then tell the tale in turns, one die at a time.",
    emblem: [d6(6, "stunning"), d6(5, "success"), d6(3, "neutral"), d6(1, "failure"), styleDie],
    load: () => import("../edge/table"),
  },
  storypath: {
    title: "Storypath Ultra",
    gmTitle: "Storyguide",
    blurb: "Pools of d10s, Complications to buy off, and Momentum that the whole table shares.",
    emblem: [d10(10, "double"), d10(8, "success"), d10(4, "neutral"), d10(9, "success"), d10(2, "neutral")],
    load: () => import("../storypath/table"),
  },
  free: {
    title: "Free table",
    gmTitle: "GM",
    blurb: "Dice, scenes, clocks and the spotlight, for whatever else you play.",
    emblem: [die(4, 3), die(6, 5), die(8, 7), die(12, 11), die(20, 20)],
    load: () => import("../free/table"),
  },
};

/** What a game calls its GM. */
export function gmTitle(game: string): string {
  return GAMES[game]?.gmTitle ?? "GM";
}
