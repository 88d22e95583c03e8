import type { ComponentChildren } from "preact";
import type { Challenge, Hand } from "../../../protocol";

/** The props of each phase's component. `hand` is the awaited hand that it plays. */
export interface MoveProps {
  challenge: Challenge;
  hand: Hand;
  /** Extra buttons, which the component places where it has room. */
  aside?: ComponentChildren;
}
