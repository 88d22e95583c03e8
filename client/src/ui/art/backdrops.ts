import type { Scene } from "../../protocol";
import { base } from "../../room/address";
import type { View } from "../../room/view";

export type BackdropName = NonNullable<Scene["backdrop"]>;
export type Motion = "drift" | "scroll" | "sway" | "pulse" | "flicker";

/** A picture's place on the canvas of 1600 by 900, and how it moves. `x` and `y` are percent of its size, or degrees. */
export type BackdropLayer = [
  left: number,
  top: number,
  width: number,
  height: number,
  motion?: Motion,
  seconds?: number,
  x?: number,
  y?: number,
];

interface Art {
  /** Shown while it loads. */
  colour: string;
  /** How far across, from 0 to 1, a narrow screen looks. */
  focus: number;
  hash: string;
  layers: BackdropLayer[];
}

/** The build fills this in from `client/art/`. */
declare const BACKDROP_ART: Record<BackdropName, Art>;
export const ART = BACKDROP_ART;

const GAME_BACKDROPS: Record<string, BackdropName> = { edge: "harbour", storypath: "river" };

/** The scene's own, or else the room's, or else the game's. */
export function backdropOf(view: View, scene?: { backdrop?: BackdropName | null }): BackdropName {
  const chosen = scene?.backdrop ?? view.find("room_backdrop")?.backdrop;
  return chosen ?? GAME_BACKDROPS[view.game] ?? "camp";
}

/** One layer, or with "still" all of them as one picture. */
export function backdropUrl(name: BackdropName, layer: number | "still" = "still"): string {
  return `${base}assets/${name}-${layer}-${ART[name].hash}.svg`;
}
