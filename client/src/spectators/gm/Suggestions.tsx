import { useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Form, FormFooter, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import type { SuggestionBox } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { showStage } from "../../table/frame/navigation";
import "./gm.css";

const PROMPTS = [
  ["A name", "Give us a name"],
  ["A Complication", "What could go wrong?"],
  ["A twist", "Give us a twist"],
] as const;

function PromptForm() {
  const offer = useView().offer("suggestions.ask");
  const form = useCommand();
  const [prompt, setPrompt] = useState("");
  return (
    <Form onSubmit={() => form.send({ type: "suggestions.ask", prompt })}>
      <p class="hint">The answers come to you alone. Only the one that you pick is ever shown.</p>
      <div class="row">
        {PROMPTS.map(([words, prompt]) => (
          <CommandButton key={words} offer={offer} fields={{ prompt }}>
            {words}
          </CommandButton>
        ))}
      </div>
      <Text
        label="Or ask in your own words"
        placeholder="What is the ferryman's boat called?"
        required
        max={maxOf(offer, "prompt")}
        value={prompt}
        onInput={setPrompt}
      />
      <FormFooter form={form} submit="Ask" />
    </Form>
  );
}

function SuggestionList({ box, close }: { box: SuggestionBox; close(): void }) {
  const { view, inbox } = useRoom();
  const [chosen, setChosen] = useState("");
  const counts = new Map((inbox?.box === box.id ? inbox.suggestions : []).map(({ text, count }) => [text, count]));
  // New ones go to the end, so that no line moves under the GM's finger.
  const order = useRef(new Set<string>()).current;
  for (const text of counts.keys()) order.add(text);
  const shown = [...order].filter((text) => counts.has(text) || text === chosen);
  const pick = view.offer("suggestions.pick");
  function done() {
    close();
    showStage();
  }
  return (
    <>
      <h3>{box.prompt}</h3>
      {!shown.length && <p class="empty">Nothing yet. Suggestions appear here as they come.</p>}
      <ul class="suggestions">
        {shown.map((text) => (
          <li key={text}>
            <Button
              look="bare"
              class="list-row"
              pressed={text === chosen}
              onClick={() => setChosen(text === chosen ? "" : text)}
            >
              <span class="grow">{text}</span>
              {(counts.get(text) ?? 0) > 1 && <span class="badge">× {counts.get(text)}</span>}
            </Button>
            {text === chosen && (
              <div class="row">
                <CommandButton offer={pick} fields={{ text }} look="primary" onDone={done} />
                <CommandButton offer={pick} fields={{ text, kind: "plot_point" }} onDone={done}>
                  As a Plot Point
                </CommandButton>
                <CommandButton offer={pick} fields={{ text, kind: "extra" }} onDone={done}>
                  As an Extra
                </CommandButton>
              </div>
            )}
          </li>
        ))}
      </ul>
      <div class="row end">
        <CommandButton offer={view.offer("suggestions.close")} look="quiet" />
      </div>
    </>
  );
}

export function Suggestions({ close }: { close(): void }) {
  const box = useView().find("suggestion_box");
  return box ? <SuggestionList key={box.id} box={box} close={close} /> : <PromptForm />;
}
