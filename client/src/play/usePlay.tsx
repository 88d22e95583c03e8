import type { ComponentChildren } from "preact";
import type { GameTv } from "../games/game";
import { useView } from "../room/hooks";
import { handoutOnShow } from "../room/showing/handouts";
import { useRollQueue } from "../room/showing/useRollQueue";
import { chatRow, isSecret } from "./ChatRoll";
import { ControlsContext } from "./controls";
import { PlayPanel } from "./PlayPanel";
import type { Play } from "./play";

const ROLL_SECONDS = 20;
/** Rolls made within this time of each other are shown together. */
const TOGETHER_SECONDS = 10;
const MOST_ROLLS = 10;
const MOST_ROLLS_BESIDE_PLAY = 2;
/** The height that play has while the cast is on the stage, in em. */
const USUAL_HEIGHT = 23;

function isCrowded({ head, rows }: Play): boolean {
  const heights = rows.map(({ dice }) => (dice > 10 ? 4.8 : 2.8));
  return heights.reduce((sum, height) => sum + height, head ? 6 : 0) > USUAL_HEIGHT;
}

/** The dice and the game's play. `play` is null when there is none, which leaves the middle to the scene or a handout. */
export function usePlay(game: GameTv | undefined): { play: ComponentChildren; crowded: boolean } {
  const view = useView();
  // A room never changes its game, so this is always the same hook.
  const own = game?.usePlay();
  const busy = own && !own.idle ? own : undefined;
  const handout = handoutOnShow(view)?.on_show_since ?? 0;
  const rolls = useRollQueue({
    seconds: busy ? TOGETHER_SECONDS : ROLL_SECONDS,
    atOnce: busy ? MOST_ROLLS_BESIDE_PLAY : MOST_ROLLS,
    together: TOGETHER_SECONDS,
    wanted: (roll) => roll.mode !== "game" && !(game?.hidesSecretRolls && isSecret(roll)),
  });
  const replacedAt = Math.max(handout, view.ofKind("scene").pop()?.id ?? 0);
  const rows = rolls.filter(({ roll }) => roll.id > replacedAt).map(({ roll, from }) => chatRow(roll, from));
  // A handout takes the middle until someone plays again. A roll in chat only interrupts it.
  const played = [
    ...view
      .ofKind("roll")
      .filter(({ mode }) => mode === "game")
      .map(({ id }) => id),
    ...(game?.playedAt(view) ?? []),
  ];
  const covered = handout > Math.max(0, ...played) && !(view.you.seat && own?.rows.some(({ urgent }) => urgent));
  let play: Play | undefined;
  if (busy && !covered) play = { ...busy, rows: [...busy.rows, ...rows] };
  else if (rows.length) play = { label: "Rolls", rows, resultWidth: 10 };
  else if (!handout) play = own;
  if (!play) return { play: null, crowded: false };
  const panel = (
    <ControlsContext.Provider value={game?.controls}>
      <PlayPanel play={play} />
    </ControlsContext.Provider>
  );
  return { play: panel, crowded: isCrowded(play) };
}
