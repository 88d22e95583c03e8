import type { GameTv } from "../games/game";
import { usePlay } from "./play/usePlay";

export default {
  usePlay,
  playedAt: (view) =>
    view.entries.filter(({ kind }) => ["challenge", "narration", "conclusion"].includes(kind)).map(({ id }) => id),
  // The whole table may share one laptop, so secret rolls show only in the feed, where they are marked.
  hidesSecretRolls: true,
} satisfies GameTv;
