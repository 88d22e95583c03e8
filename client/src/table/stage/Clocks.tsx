import { Archive, EyeOff, Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Switch, Text } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import { useTaps } from "../../controls/useTaps";
import type { Clock } from "../../protocol";
import { useView } from "../../room/hooks";
import { Icon } from "../../ui/Icon";
import { ClockFace, Dial } from "../../ui/stage/Clock";

const USUAL_SEGMENTS = [3, 4, 6, 8, 10, 12];

export function ClockForm({ clock, close }: { clock?: Clock; close(): void }) {
  const view = useView();
  const { title = "", segments = 6, secret = false, value = 0 } = clock ?? {};
  const edit = useEdit({
    name: `clock:${clock?.id}`,
    current: { title, segments, secret, value },
    create: !clock && ((shape) => ({ type: "clock.start", ...shape, value: shape.segments ? null : shape.value })),
    update: (changes, shape) => ({
      type: "clock.edit",
      clock: clock?.id ?? "",
      ...changes,
      value: shape.segments ? null : changes.value,
    }),
    labels: { title: "What it tracks", value: "Count", secret: "Only I see it" },
    done: close,
  });
  const { value: draft, change } = edit;
  // What is typed on the way to a number, such as a lone minus sign.
  const [unfinished, setUnfinished] = useState<string>();
  function count({ value: typed, valueAsNumber }: HTMLInputElement) {
    setUnfinished(Number.isNaN(valueAsNumber) ? typed : undefined);
    if (!Number.isNaN(valueAsNumber)) change({ value: valueAsNumber });
  }
  const about = { clock: clock?.id };
  const fields = view.offer("clock.start")?.fields;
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
    <Form onSubmit={edit.save}>
      <Text
        label="What it tracks"
        placeholder="The guards close in"
        required
        focus={!clock}
        value={draft.title}
        onInput={(title) => change({ title })}
      />
      <Choice<number>
        label="Segments"
        options={[...sizes, [0, "A counter"]]}
        value={draft.segments}
        onPick={(segments) => change({ segments })}
      />
      {draft.segments === 0 && (
        <label class="field">
          <span class="field-label">Count</span>
          <input
            class="input"
            type="number"
            required
            {...(fields?.value?.kind === "number" && { min: fields.value.min, max: fields.value.max })}
            value={unfinished ?? draft.value}
            onInput={(event) => count(event.currentTarget)}
          />
        </label>
      )}
      {fields?.secret && <Switch label="Only I see it" on={draft.secret} onChange={(secret) => change({ secret })} />}
      <FormFooter form={edit} submit={clock ? "Save" : "Start it"}>
        {clock && <CommandButton offer={view.offerFor("clock.retire", about)} look="quiet" icon={Archive} />}
      </FormFooter>
    </Form>
  );
}

function Tick({ clock, by }: { clock: Clock; by: 1 | -1 }) {
  const { send, offline, refusal } = useTaps();
  return (
    <>
      <Button
        look="quiet"
        icon={by > 0 ? Plus : Minus}
        label={`${clock.title}: ${by > 0 ? "forward" : "back"}`}
        busy={offline}
        onClick={() => send({ type: "clock.tick", clock: clock.id, by })}
      />
      {refusal}
    </>
  );
}

export function ClockPanel({ id, close }: { id: string; close(): void }) {
  const view = useView();
  const clock = view.find("clock", id);
  if (!clock) return null;
  if (!view.offer("clock.tick", { clock: id })) return <ClockFace clock={clock} />;
  return (
    <>
      <div class="clock panel row">
        <div class="grow">
          <ClockFace clock={clock} />
        </div>
        <Tick clock={clock} by={-1} />
        <Tick clock={clock} by={1} />
      </div>
      <ClockForm clock={clock} close={close} />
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
          <li key={clock.id} class={`clock panel row${clock.secret ? " secret" : ""}`}>
            {view.offer("clock.tick", { clock: clock.id }) ? (
              <>
                <PanelButton
                  look="bare"
                  class="grow"
                  title="Change it"
                  opens={clock.title}
                  body={(close) => <ClockForm clock={clock} close={close} />}
                >
                  <ClockFace clock={clock} />
                </PanelButton>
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
