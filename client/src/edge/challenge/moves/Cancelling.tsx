import { useState } from "preact/hooks";
import { CommandButton } from "../../../controls/Button";
import { Switch } from "../../../controls/Fields";
import { counted } from "../../../games/wording";
import type { CancelOutlook } from "../../../protocol";
import { useQuery, useView } from "../../../room/hooks";
import { OrderLine } from "../hands";
import { nameOf } from "../state";
import type { MoveProps } from "./move";

function Outlook({ challenge, hand, outlook }: MoveProps & { outlook: CancelOutlook }) {
  const [leader, tied] = outlook.leaders.map((id) => (id === hand.id ? "You" : nameOf(challenge, id)));
  const lead = tied ? "The lead is tied" : leader === "You" ? "You lead" : leader && `${leader} leads`;
  return (
    <>
      <span class="edge-option-title serif">
        {outlook.pairs ? `Cancel ${counted(outlook.pairs, "failure", "failures")}` : "Keep every die"}
      </span>
      <span>
        <span class="edge-option-tally">{outlook.tally}. </span>
        {lead && `${lead}${outlook.certain || tied ? "" : ", with a tie below"}.`}
      </span>
      {outlook.orders.map((order) => (
        <span key={order.goes} class="edge-outlook">
          <span class="eyebrow">{order.goes}</span>
          <OrderLine challenge={challenge} order={order} />
        </span>
      ))}
    </>
  );
}

export function Cancelling({ challenge, hand, aside }: MoveProps) {
  const offer = useView().offer("hand.lock", { hand: hand.id });
  const preview = useQuery({ type: "hand.preview", challenge: challenge.id, hand: hand.id }, challenge.hands);
  const [styleFirst, setStyleFirst] = useState(false);
  return (
    <>
      <p class="edge-trade">{offer?.hint}</p>
      <div class="edge-options tiles">
        {preview?.outlooks.map((outlook) => (
          <CommandButton
            key={outlook.pairs}
            offer={offer}
            fields={{ pairs: outlook.pairs, style_first: styleFirst }}
            look="bare"
            class="edge-option stack"
            title=""
          >
            <Outlook challenge={challenge} hand={hand} outlook={outlook} />
          </CommandButton>
        ))}
      </div>
      {offer?.fields.style_first && (
        <Switch label="Cancel with the Style 6 first" on={styleFirst} onChange={setStyleFirst} />
      )}
      <div class="row edge-more-actions">
        <p class="edge-note hint">This holds if the others keep their dice.</p>
        {aside}
      </div>
    </>
  );
}
