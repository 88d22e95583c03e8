import { Pause, SquareX, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps, CommandButton } from "../../controls/Button";
import { Form, Switch, Text } from "../../controls/Fields";
import { useAction, useCommand } from "../../controls/useAction";
import { gmTitle } from "../../games";
import type { CallSafety, SetBoundary } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { SafetyCover } from "../../ui/stage/Safety";

const BOUNDARIES = {
  line: { title: "Lines", meaning: "These stay out of the story altogether.", label: "A new line" },
  veil: { title: "Veils", meaning: "These may happen, but off screen.", label: "A new veil" },
};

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

function Boundaries({ kind, topics }: { kind: SetBoundary["kind"]; topics: readonly string[] }) {
  const view = useView();
  // Not `useDraft`: text left in storage would show who wrote it.
  const [topic, setTopic] = useState("");
  const { send, busy, refusal } = useCommand();
  const { title, meaning, label } = BOUNDARIES[kind];
  return (
    <section class={`stack boundaries boundaries-${kind}`}>
      <div>
        <h3>{title}</h3>
        <p class="hint">{meaning}</p>
      </div>
      {topics.length > 0 && (
        <ul class="boundary-list">
          {topics.map((topic) => (
            <li key={topic} class="row">
              <span class="grow">{topic}</span>
              <CommandButton
                offer={view.offer("boundary.remove")}
                fields={{ topic }}
                look="quiet"
                icon={X}
                label={`Remove ${topic}`}
                confirm="Someone may rely on it."
              />
            </li>
          ))}
        </ul>
      )}
      {view.offer("boundary.set") && (
        <Form class="row" onSubmit={async () => (await send({ type: "boundary.set", kind, topic })) && setTopic("")}>
          <Text grow label={label} bare placeholder={label} required value={topic} onInput={setTopic} />
          <Button submit busy={busy} label={`Add the ${kind}`}>
            Add
          </Button>
          {refusal}
        </Form>
      )}
    </section>
  );
}

export function SafetyPanel() {
  const view = useView();
  const { lines, veils } = view.one("boundaries");
  const { enabled } = view.one("safety");
  const { send, refusal } = useCommand();
  return (
    <>
      <p class="soft">
        {enabled
          ? `The X-card and the pause are at the top of the table, and stop the game on every screen. Nobody learns who used them, or who wrote a line or veil: not the ${gmTitle(view.game)}, and not the server’s records.`
          : "The safety tools are turned off at this table."}
      </p>
      <Boundaries kind="line" topics={lines} />
      <Boundaries kind="veil" topics={veils} />
      {view.offer("safety.configure") && (
        <Switch
          label="Use the safety tools"
          on={enabled}
          onChange={(enabled) => send({ type: "safety.configure", enabled })}
        />
      )}
      {refusal}
    </>
  );
}
