import { Eye } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import type { Action } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Rolling } from "./Rolling";
import { CommitOptions, Placing } from "./Spending";
import { BonusFields, ComplicationFields, DifficultyField, NoMomentumField } from "./terms/TermFields";

function Amend({ action, close }: { action: Action; close(): void }) {
  const { difficulty, complications, bonuses } = action;
  const edit = useEdit({
    name: `amend:${action.id}`,
    current: { difficulty, complications, bonuses, no_momentum: !action.earns },
    // The command needs a difficulty. One that equals its `was` changes nothing.
    update: (changes, { difficulty }) => ({
      type: "action.amend",
      action: action.id,
      ...changes,
      difficulty,
      was: { difficulty, ...changes.was },
    }),
    done: close,
  });
  const terms = edit.value;
  const fields = { terms, change: edit.change };
  return (
    <>
      <DifficultyField {...fields} />
      {terms.difficulty !== null && <ComplicationFields {...fields} />}
      <BonusFields {...fields} />
      {action.spends && <NoMomentumField {...fields} />}
      <div class="sp-footer row end">
        {edit.refusal}
        {action.throw && <p class="hint grow">The dice stay, and any Momentum spent comes back.</p>}
        <Button look="primary" busy={edit.busy} onClick={edit.save}>
          Set these terms
        </Button>
      </div>
    </>
  );
}

interface Props {
  action: Action;
  /** This seat answers it. */
  own: boolean;
}

export const mayPlace = (view: View, { id }: Action): boolean =>
  Boolean(view.offer("action.place", { action: id }) ?? view.offer("action.spend", { action: id }));

/** Placing hits one by one; revealing, changing or withdrawing a roll; and the Storyguide acting for its player. */
export function ActionTools({ action, own }: Props) {
  const view = useView();
  const [standingIn, setStandingIn] = useState(false);
  const [placing, setPlacing] = useState(false);
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const about = { action: action.id };
  const open = action.phase === "open" && !tumbling;
  return (
    <>
      {standingIn && !own && action.phase === "called" && <Rolling action={action} />}
      {standingIn && !own && open && <CommitOptions action={action} />}
      {(own ? placing : standingIn) && open && <Placing action={action} />}
      <div class="row end sp-chips">
        {own && mayPlace(view, action) && (
          <Button look="quiet" pressed={placing} onClick={() => setPlacing(!placing)}>
            Spend one by one
          </Button>
        )}
        {view.gm && !own && action.phase !== "waiting" && (
          <Button look="quiet" pressed={standingIn} onClick={() => setStandingIn(!standingIn)}>
            Act for them
          </Button>
        )}
        <CommandButton offer={view.offerFor("action.reveal", about)} look="quiet" icon={Eye} />
        {view.offer("action.amend", about) && (
          <PanelButton look="quiet" opens="Change the terms" body={(close) => <Amend action={action} close={close} />}>
            Change terms
          </PanelButton>
        )}
        <CommandButton offer={view.offerFor("action.void", about)} look="quiet">
          {action.throw ? "Void" : "Withdraw"}
        </CommandButton>
      </div>
    </>
  );
}
