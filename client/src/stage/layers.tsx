import type { ComponentChildren } from "preact";
import type { GameTv } from "../games/game";
import { usePlay } from "../play/usePlay";
import { useView } from "../room/hooks";
import { useSpectatorsColumn } from "../spectators/StageColumn";
import { CardsAndClocks } from "./Side";

/** What changes with the game. A layer that is null takes no room. */
export interface Layers {
  /** The dice and the game's play: in the middle, or along the edge of a map. */
  play?: ComponentChildren;
  /** The play needs all the room there is, so the cast and the side column give way. */
  crowded?: boolean;
  /** A fight's sides, along the bottom in place of the cast. */
  sides?: ComponentChildren;
  /** The cards and clocks, in the side column. */
  cards?: ComponentChildren;
  /** What the spectators are doing, at the top of the side column. */
  spectators?: ComponentChildren;
  /** Whether `spectators` holds a poll, which takes a wider column and a smaller cast. */
  polling?: boolean;
  /** The spectators' QR code: below `spectators`, or in a column of its own while the middle is empty. */
  watchCode?: ComponentChildren;
}

/** The layers for the room as it is now. Apart from `Stage`, so that a page can do without the games' code. */
export function useLayers(game: GameTv | undefined): Layers {
  const view = useView();
  const cards = (view.find("clock") ?? view.find("card")) && <CardsAndClocks />;
  return { ...usePlay(game), sides: game?.sides?.(view), cards, ...useSpectatorsColumn() };
}
