import type { GameDisplay } from "../games/game";

export default { specialDie: { name: "Style die", is: (die) => Boolean(die.style) } } satisfies GameDisplay;
