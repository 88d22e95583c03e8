import type { GameTv } from "../../games/game";
import { playedAt, usePlay } from "../../storypath/play/usePlay";
import { onDemand } from "./onDemand";

const Sides = onDemand(async () => (await import("./sides")).Sides);

export const tv: GameTv = { usePlay, playedAt, sides: (view) => (view.find("fight") ? <Sides /> : null) };
