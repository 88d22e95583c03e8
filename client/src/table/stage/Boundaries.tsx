import { X } from "lucide";
import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Form, Submit, Switch, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { gmTitle } from "../../games";
import type { SetBoundary } from "../../protocol";
import { useView } from "../../room/hooks";

const BOUNDARIES = {
  line: { title: "Lines", meaning: "These stay out of the story altogether.", label: "A new line" },
  veil: { title: "Veils", meaning: "These may happen, but off screen.", label: "A new veil" },
};

function Boundaries({ kind, topics }: { kind: SetBoundary["kind"]; topics: readonly string[] }) {
  const view = useView();
  // Not `useDraft`: text left in storage would show who wrote it.
  const [topic, setTopic] = useState("");
  const { send, ...form } = useCommand();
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
          <Submit form={form} text="Add" label={`Add the ${kind}`} />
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
