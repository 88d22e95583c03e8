import { CommandButton } from "../../../controls/Button";
import { useView } from "../../../room/hooks";
import { HandAvatar, OrderLine } from "../hands";
import { handStatus } from "../state";
import type { MoveProps } from "./move";

export function TieBreaking({ challenge, aside }: MoveProps) {
  const view = useView();
  return (
    <>
      <div class="row">
        <p class="edge-note hint">Who ranks highest of these?</p>
        {aside}
      </div>
      <div class="row">
        {challenge.hands.map((hand) => (
          <CommandButton
            key={hand.id}
            offer={view.offerFor("tie.break", { hand: hand.id })}
            class="with-avatar"
            title={handStatus(challenge, hand)}
          >
            <HandAvatar hand={hand} /> {hand.name}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export function Choosing({ challenge, aside }: MoveProps) {
  const view = useView();
  const orders = challenge.phase.name === "choosing" ? challenge.phase.orders : [];
  return (
    <>
      <div class="row">
        <p class="edge-note hint">Open the scene, or answer everyone else?</p>
        {aside}
      </div>
      <div class="edge-options tiles">
        {orders.map((order) => (
          <CommandButton
            key={order.goes}
            offer={view.offer("order.choose", { goes: order.goes })}
            look="bare"
            class="edge-option stack"
          >
            <span class="edge-option-title serif">Go {order.goes}</span>
            <OrderLine challenge={challenge} order={order} />
          </CommandButton>
        ))}
      </div>
    </>
  );
}
