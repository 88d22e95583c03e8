import { Redo2, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton, toCommand } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { useAction } from "../../controls/useAction";
import type { Offer, StepDescription } from "../../protocol";
import { useRoom } from "../../room/hooks";
import { dateTime } from "../../ui/dateTime";
import { useMedia } from "../frame/useMedia";
import { UndoneText } from "./UndoneText";
import "./undo.css";

const OLD_AFTER_MS = 2 * 60_000;
const OLD_AFTER_LINES = 10;

/** It holds the offer as it was when pressed, so a newer step is never taken back in its place. */
interface Question {
  offer: Offer;
  step: StepDescription;
}

const voids = (offer: Offer) => offer.type === "step.void";

function ConfirmUndo({ offer, step, close }: Question & { close(): void }) {
  const { view } = useRoom();
  const when = dateTime(step.at);
  return (
    <Dialog title="Undo this?" onClose={close}>
      <p class="serif large-text" dir="auto">
        {offer.hint}
      </p>
      <p class="hint">
        {step.seat === view.you.seat ? `You did this: ${when}.` : `${view.seat(step.seat)?.name} did this: ${when}.`}
        {step.secret && " The table did not see it, and will not see it undone."}
        {voids(offer) && " Any dice stay in the feed, marked void."}
      </p>
      <div class="row">
        <CommandButton offer={offer} look="primary" icon={Undo2} title="" onDone={close}>
          Take it back
        </CommandButton>
        <Button look="quiet" onClick={close}>
          Keep it
        </Button>
      </div>
    </Dialog>
  );
}

/** One click takes back your own recent step, if you could read its name by hovering. Anything else asks first. */
export function Undo() {
  const { view, connection, status } = useRoom();
  const { run, busy, refusal } = useAction();
  const [question, setQuestion] = useState<Question>();
  const offer = view.offer("step.undo_prep") ?? view.offer("step.undo") ?? view.offer("step.void");
  const worded = useMedia("(hover: hover) and (min-width: 40rem)");
  const redo = view.offer("step.redo");

  async function undo(offer: Offer, hovered: boolean) {
    const step = await connection.query({ type: "step.describe", step: String(offer.args.step) });
    const linesSince = view.entries.filter(({ id, revises }) => id > step.at && revises === null).length;
    const old = linesSince >= OLD_AFTER_LINES || Date.now() - step.at > OLD_AFTER_MS;
    if (hovered && !old && !voids(offer) && step.seat === view.you.seat) await connection.command(toCommand(offer));
    else setQuestion({ offer, step });
  }

  function click(event: MouseEvent) {
    // A key press counts 0 clicks, and a double click's second half counts 2.
    const hovered = event.detail === 1 && matchMedia("(hover: hover)").matches;
    if (offer && event.detail < 2) run(() => undo(offer, hovered));
  }

  return (
    <>
      <CommandButton offer={redo} look="quiet" icon={Redo2} label="Redo" title={`Redo: ${redo?.hint}`} />
      {/* It stays while there is a redo, so that one more click in the same place is never a redo. */}
      {(offer || redo) && (
        <Button
          look="quiet"
          icon={Undo2}
          label="Undo"
          title={offer && `Undo: ${offer.hint}`}
          disabled={!offer}
          busy={busy || status !== "online"}
          onClick={click}
        >
          {worded && "Undo"}
        </Button>
      )}
      {refusal}
      {question && <ConfirmUndo {...question} close={() => setQuestion(undefined)} />}
      <UndoneText />
    </>
  );
}
