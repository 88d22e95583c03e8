import type { GameDisplay } from "../games/game";
import { CastTagDice } from "./characters/CastTagDice";

export default {
  CastBadges: CastTagDice,
  specialDie: { name: "Style die", is: (die) => Boolean(die.style) },
} satisfies GameDisplay;
