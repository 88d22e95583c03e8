import type { GameTv } from "../games/game";
import { Sides } from "./fights/Sides";
import { playedAt, usePlay } from "./play/usePlay";

export default {
  usePlay,
  sides: (view) => (view.find("fight") ? <Sides /> : null),
  playedAt,
} satisfies GameTv;
