import edge from "../edge/display";
import free from "../free/display";
import type { Die } from "../protocol";
import storypath from "../storypath/display";
import type { GameDisplay } from "./game";

const DISPLAYS: Record<string, GameDisplay> = { edge, storypath, free };

export const displayOf = (game: string): GameDisplay => DISPLAYS[game] ?? {};

export const GAME_CARD_KINDS = { ...storypath.cardKinds };

/** Asks every game, since dice are also drawn outside rooms. */
export const specialDie = (die: Die) => Object.values(DISPLAYS).find((game) => game.specialDie?.is(die))?.specialDie;
