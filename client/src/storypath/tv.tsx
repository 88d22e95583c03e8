import type { GameTv } from "../games/game";
import { usePlay } from "./play/usePlay";

export default {
  usePlay,
  playedAt: (view) => [...view.ofKind("outcome").map(({ id }) => id), ...view.all("action").map(({ began }) => began)],
} satisfies GameTv;
