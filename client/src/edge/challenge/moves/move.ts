import type { ComponentChildren } from "preact";
import type { Challenge, Hand } from "../../../protocol";

/** Each phase's move is played for one hand that the table waits for. */
export interface MoveProps {
  challenge: Challenge;
  hand: Hand;
  /** More controls, for the move to fit in where it has room. */
  aside?: ComponentChildren;
}
