import { Eye } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { useDraft } from "../../controls/useDraft";
import type { Action } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { seatOf } from "./plays";
import { Rolling } from "./Rolling";
import { Placing, Ways } from "./Spending";
import { BonusFields, ComplicationFields, DifficultyField, NoMomentumField } from "./terms/TermFields";

function Amend({ action, close }: { action: Action; close(): void }) {
  const { difficulty, complications, bonuses } = action;
  const standing = { difficulty, complications, bonuses, no_momentum: !action.earns };
  const [terms, setTerms] = useDraft(`amend:${action.id}:${action.version}`, standing);
  function done() {
    setTerms(null);
    close();
  }
  const fields = { terms, change: (part: Partial<typeof terms>) => setTerms({ ...terms, ...part }) };
  return (
    <>
      <DifficultyField {...fields} />
      {terms.difficulty !== null && <ComplicationFields {...fields} />}
      <BonusFields {...fields} />
      {action.spends && <NoMomentumField {...fields} />}
      <div class="sp-foot row end">
        {action.throw && <p class="hint grow">The dice stay, and any Momentum spent comes back.</p>}
        <Do look="primary" command={{ type: "action.amend", action: action.id, ...terms }} onDone={done}>
          Set these terms
        </Do>
      </div>
    </>
  );
}

/** What this seat may do about a called or open roll, on its card. */
export function Controls({ action }: { action: Action }) {
  const view = useView();
  const [standingIn, setStandingIn] = useState(false);
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const mine = seatOf(view, action) === view.you.seat;
  const about = { action: action.id };
  const open = action.phase === "open" && !tumbling;
  return (
    <>
      {standingIn && !mine && action.phase === "called" && <Rolling action={action} />}
      {standingIn && !mine && open && <Ways action={action} />}
      {(mine || standingIn) && open && <Placing action={action} />}
      <div class="row sp-chips sp-tools">
        {view.gm && !mine && action.phase !== "waiting" && (
          <Button look="quiet" pressed={standingIn} onClick={() => setStandingIn(!standingIn)}>
            Act for them
          </Button>
        )}
        <Do offer={view.offer("action.reveal", about)} fields={about} look="quiet" icon={Eye} />
        {view.offer("action.amend", about) && (
          <Opener look="quiet" opens="Change the terms" body={(close) => <Amend action={action} close={close} />}>
            Change terms
          </Opener>
        )}
        <Do offer={view.offer("action.void", about)} fields={about} look="quiet">
          {action.throw ? "Void" : "Withdraw"}
        </Do>
      </div>
    </>
  );
}
