import edge from "../edge/tv";
import storypath from "../storypath/tv";
import type { GameTv } from "./game";

/** A list apart from the table's, so that a TV loads none of the table's code. */
export const TV_GAMES: Record<string, GameTv | undefined> = { edge, storypath };
