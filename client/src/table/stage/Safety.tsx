import { Pause, SquareX } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps, CommandButton } from "../../controls/Button";
import { useAction } from "../../controls/useAction";
import type { CallSafety } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { SafetyCover } from "../../ui/stage/Safety";

/** Unlike `CommandButton`, it takes a tap while the connection is down, and sends the call as soon as it is back. */
function CallButton({ call, ...button }: ButtonProps & Pick<CallSafety, "call">) {
  const { connection, view, status } = useRoom();
  const { run, busy, refusal } = useAction();
  if (!view.offer("safety.call")) return refusal;
  return (
    <>
      <Button {...button} busy={busy} onClick={() => run(() => connection.command({ type: "safety.call", call }))} />
      {busy && status !== "online" && (
        <p class="toast" role="status">
          The game will stop as soon as the connection is back. Keep this page open.
        </p>
      )}
      {refusal}
    </>
  );
}

export function XCard() {
  return (
    <CallButton call="x_card" class="x-card" icon={SquareX} title="Play the X-card, anonymously">
      X-card
    </CallButton>
  );
}

export function SafetyButtons() {
  return (
    <>
      <CallButton call="pause" look="quiet" icon={Pause} label="Pause the game" title="Pause the game, anonymously" />
      <XCard />
    </>
  );
}

/** Resuming takes two taps in different places, so that a stray tap cannot end the safety call. */
function ResumeButtons() {
  const offer = useView().offer("safety.resume");
  const [asking, setAsking] = useState(false);
  return (
    <div class="safety-resume stack">
      <Button look={asking ? "quiet" : undefined} onClick={() => setAsking(!asking)}>
        {asking ? "Not yet" : "We are ready to carry on"}
      </Button>
      {asking && (
        <CommandButton offer={offer} look="primary">
          Yes, everyone is ready
        </CommandButton>
      )}
    </div>
  );
}

function SafetyDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  function cover() {
    dialog.current?.showModal();
    // Focus the dialog, not its button: someone who was typing would press it with their next space or Enter.
    dialog.current?.focus();
  }
  useLayoutEffect(() => {
    const element = dialog.current;
    cover();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="safety-dialog"
      aria-label="The game has stopped"
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && event.preventDefault()}
      onCancel={(event) => event.preventDefault()}
      onClose={({ currentTarget }) => currentTarget.isConnected && cover()}
    >
      <SafetyCover>
        <ResumeButtons key={useView().one("safety").number} />
      </SafetyCover>
    </dialog>
  );
}

/** A dialog, so that it lies over any other that is open. */
export function SafetyCoverDialog() {
  return useView().one("safety").call ? <SafetyDialog /> : null;
}
