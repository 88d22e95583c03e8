import { Archive, EyeOff, Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Choice, Form, Switch, Text } from "../../controls/Fields";
import { useAction, useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { Clock } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { ClockFace, Dial } from "../../ui/Clock";
import { Icon } from "../../ui/Icon";

const USUAL_SEGMENTS = [3, 4, 6, 8, 10, 12];

export function ClockForm({ clock, close }: { clock?: Clock; close(): void }) {
  const view = useView();
  const blank = { title: clock?.title ?? "", segments: clock?.segments ?? 6, secret: clock?.secret ?? false };
  const [draft, setDraft] = useDraft(`clock:${clock?.id}`, blank);
  const [count, setCount] = useState<string>();
  const { send, busy, refusal } = useCommand();
  const about = { clock: clock?.id };
  const fields = view.offer("clock.start")?.fields;
  async function save() {
    const shape = { ...draft, value: draft.segments || count === undefined ? null : Number(count) };
    if (!(await send(clock ? { type: "clock.edit", clock: clock.id, ...shape } : { type: "clock.start", ...shape })))
      return;
    setDraft(null);
    close();
    if (!clock) requestAnimationFrame(() => document.querySelector(".clocks")?.scrollIntoView({ block: "nearest" }));
  }
  const sizes = USUAL_SEGMENTS.map((segments) => {
    const words = (
      <>
        <span aria-hidden="true" class="small-dial">
          <Dial segments={segments} value={1} />
        </span>
        {segments}
      </>
    );
    return [segments, words] as const;
  });
  return (
    <Form onSubmit={save}>
      <Text
        label="What it tracks"
        placeholder="The guards close in"
        required
        focus={!clock}
        value={draft.title}
        onInput={(title) => setDraft({ ...draft, title })}
      />
      <Choice<number>
        label="Segments"
        options={[...sizes, [0, "A counter"]]}
        value={draft.segments}
        onPick={(segments) => setDraft({ ...draft, segments })}
      />
      {draft.segments === 0 && (
        <label class="field">
          <span class="field-label">Count</span>
          <input
            class="input"
            type="number"
            required
            {...(fields?.value?.kind === "number" && { min: fields.value.min, max: fields.value.max })}
            value={count ?? clock?.value ?? 0}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
      )}
      {fields?.secret && (
        <Switch label="Only I see it" on={draft.secret} onChange={(secret) => setDraft({ ...draft, secret })} />
      )}
      <div class="row end">
        {refusal}
        {clock && <Do offer={view.offer("clock.retire", about)} fields={about} look="quiet" icon={Archive} />}
        <Button submit look="primary" busy={busy}>
          {clock ? "Save" : "Start it"}
        </Button>
      </div>
    </Form>
  );
}

function Tick({ clock, by }: { clock: Clock; by: 1 | -1 }) {
  const { connection, status } = useRoom();
  const { run, refusal } = useAction();
  // Quick taps each count, so one does not wait for the last to be answered.
  const tick = () =>
    connection.command({ type: "clock.tick", clock: clock.id, by }).catch((error) => run(() => Promise.reject(error)));
  return (
    <>
      <Button
        look="quiet"
        icon={by > 0 ? Plus : Minus}
        label={`${clock.title}: ${by > 0 ? "forward" : "back"}`}
        busy={status !== "online"}
        onClick={tick}
      />
      {refusal}
    </>
  );
}

export function Clocks() {
  const view = useView();
  const clocks = view.all("clock");
  if (clocks.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow">Clocks and counters</h2>
      <ul class="clocks">
        {clocks.map((clock) => (
          <li key={clock.id} class={clock.secret ? "clock secret" : "clock"}>
            {view.offer("clock.tick", { clock: clock.id }) ? (
              <>
                <Opener
                  look="bare"
                  class="grow"
                  title="Change it"
                  opens={clock.title}
                  body={(close) => <ClockForm clock={clock} close={close} />}
                >
                  <ClockFace clock={clock} />
                </Opener>
                {clock.secret && (
                  <span class="soft" role="img" aria-label="only you see it" title="Only you see it">
                    <Icon of={EyeOff} />
                  </span>
                )}
                <Tick clock={clock} by={-1} />
                <Tick clock={clock} by={1} />
              </>
            ) : (
              <ClockFace clock={clock} />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
