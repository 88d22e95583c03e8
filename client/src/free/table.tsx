import { UserRound } from "lucide";
import { lazy } from "../controls/lazy";
import type { GameTable } from "../games/game";
import { Move } from "./Move";

function HowToPlay() {
  return (
    <>
      <p>This table has no rules of its own: bring any game.</p>
      <ul>
        <li>
          Tap a die to throw it, or roll in chat as you would elsewhere: <b>/r 4d6k3</b>, <b>/r 7d10&gt;8</b>, or{" "}
          <b>/gmr 1d20</b> in secret.
        </li>
        <li>Under Cast, add a character with whatever fields, counters and rolls your game has.</li>
        <li>The spotlight shows who has the story. Ask for it, or pass it on when you are done.</li>
        <li>Bring in cards for the Plot Points, Extras and Conflicts that everyone should keep in mind.</li>
        <li>The GM sets scenes, shows handouts and runs clocks.</li>
      </ul>
    </>
  );
}

export default {
  Move,
  HowToPlay,
  Party: lazy(async () => (await import("./Party")).Party),
  documents: {
    character: { noun: "Character", icon: UserRound, Body: lazy(async () => (await import("./Sheet")).CharacterPanel) },
  },
} satisfies GameTable;
