import type { ComponentChildren } from "preact";
import { TV_GAMES } from "../games/tv";
import { handoutOnShow } from "../room/handouts";
import { useView } from "../room/hooks";
import { useFreshRolls } from "../room/useFreshRolls";
import type { View } from "../room/view";
import { RollCard } from "../ui/dice/RollCard";

const ROLL_SECONDS = 20;

/** Whether a handout was shown after the latest play, and so takes its place. */
function handoutIsNewest(view: View): boolean {
  const rolled = view.ofKind("roll").map(({ id }) => id);
  const played = TV_GAMES[view.game]?.playedAt(view) ?? [];
  return (handoutOnShow(view)?.on_show_since ?? 0) > Math.max(0, ...rolled, ...played);
}

/** The dice and the game's play. Null when there is none, which leaves the middle to the scene or a handout. */
export function usePlay(): ComponentChildren {
  const view = useView();
  const game = TV_GAMES[view.game];
  const rolls = useFreshRolls(ROLL_SECONDS, 2);
  if (handoutIsNewest(view)) return null;
  if (game?.inPlay(view)) return <game.Stage Idle={() => null} />;
  return rolls.length > 0 ? rolls.map((roll) => <RollCard key={roll.id} roll={roll} />) : null;
}

/** Whether the play needs the whole stage. */
export function playIsCrowded(view: View): boolean {
  return view.all("action").length + (view.find("challenge")?.hands.length ?? 0) > 4;
}
