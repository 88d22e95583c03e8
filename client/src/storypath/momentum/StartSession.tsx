import { Flag } from "lucide";
import { useState } from "preact/hooks";
import { Button, type ButtonProps, CommandButton, toCommand } from "../../controls/Button";
import { Choice, Stepper } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import type { Extent, Offer } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { openPanel } from "../../table/frame/navigation";

function rangeOf({ fields }: Offer, name: string): Extent {
  const field = fields[name];
  return field?.kind === "number" ? { min: field.min, max: field.max } : { min: 0, max: 0 };
}

function Headcount({ offer, close }: { offer: Offer; close(): void }) {
  const { view, online } = useRoom();
  const seats = view.all("seat").filter(({ gm }) => !gm);
  const absent = seats.filter(({ id }) => !online.includes(id));
  const [counted, setCounted] = useState<number>();
  const [open_rolls, setOpenRolls] = useState("commit");
  // Keep the offer from when the dialog opened. It names the session, so two tabs cannot start two.
  const [asked] = useState(offer);
  const players = counted ?? seats.length - absent.length;
  const { number, ended } = view.one("session");
  const unended = number > 0 && !ended && view.one("advancement_rules").experience;
  function endFirst() {
    close();
    openPanel("End session");
  }
  const also = view.one("storypath_rules").storyguide_counts ? ", plus one for you" : "";
  return (
    <>
      {unended && (
        <div class="panel row">
          <p class="grow soft">Session {number} has not ended, so nobody has its experience yet.</p>
          <Button onClick={endFirst}>End it first</Button>
        </div>
      )}
      <p>
        Momentum starts afresh at the number of players{also}. The pool holds {view.one("momentum").pool} now.
      </p>
      <Stepper
        label="Players here"
        hint={absent.length ? `Not online: ${absent.map(({ name }) => name).join(", ")}.` : undefined}
        {...rangeOf(offer, "players")}
        value={players}
        onChange={setCounted}
      />
      {offer.fields.open_rolls && (
        <Choice
          label="Rolls are still in play"
          options={[
            ["commit", "Commit them as they stand"],
            ["void", "Void them"],
          ]}
          value={open_rolls}
          onPick={setOpenRolls}
        />
      )}
      <div class="row end">
        <CommandButton
          look="primary"
          command={toCommand(asked, {
            players,
            absent: absent.map(({ id }) => id),
            open_rolls: offer.fields.open_rolls && open_rolls,
          })}
          onDone={close}
        >
          Begin
        </CommandButton>
      </div>
    </>
  );
}

export function StartSession(button: ButtonProps) {
  const offer = useView().offer("session.start");
  if (!offer) return null;
  const body = (close: () => void) => <Headcount offer={offer} close={close} />;
  return (
    <PanelButton {...button} icon={Flag} opens={offer.label} body={body}>
      {" "}
      {offer.label}
    </PanelButton>
  );
}

/** What comes next for the session: its end while it runs, and otherwise the start of one. */
export function SessionButton() {
  const { number, ended } = useView().one("session");
  if (number === 0 || ended) return <StartSession look={number === 0 ? "primary" : "quiet"} />;
  return (
    <Button look="quiet" icon={Flag} onClick={() => openPanel("End session")}>
      End session
    </Button>
  );
}
