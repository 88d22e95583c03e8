import type { GameTv } from "../games/game";
import { Sides } from "./fights/Sides";
import { usePlay } from "./play/usePlay";

export default {
  usePlay,
  sides: (view) => (view.find("fight") ? <Sides /> : null),
  playedAt: (view) => [...view.ofKind("outcome").map(({ id }) => id), ...view.all("action").map(({ began }) => began)],
} satisfies GameTv;
