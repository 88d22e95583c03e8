import { Search } from "lucide";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Dialog } from "../../controls/Dialog";
import { useCommand } from "../../controls/useAction";
import { Icon } from "../../ui/Icon";
import type { Found } from "../feature";
import { showStage } from "./navigation";
import { useFound } from "./useFound";
import "./find.css";

/** Finds any place, tool, page, person or action by its name. */
export function Find({ close }: { close(): void }) {
  const [text, setText] = useState("");
  const [at, setAt] = useState(0);
  const { found, complete } = useFound(text);
  const { send, refusal } = useCommand();
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const current = Math.min(at, found.length - 1);
  useEffect(() => {
    list.current?.children[current]?.scrollIntoView({ block: "nearest" });
  }, [current]);

  async function choose({ command, open }: Found) {
    if (command && !(await send(command))) return;
    // A modal dialog keeps the focus from what opens, so it closes first.
    list.current?.closest("dialog")?.close();
    close();
    (open ?? showStage)();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = found[current];
    if (event.isComposing || !chosen || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (step) setAt((current + step + found.length) % found.length);
    else choose(chosen);
  }

  return (
    <Dialog title="Find" onClose={close}>
      <label class="find-box row tight">
        <Icon of={Search} />
        <input
          class="input"
          role="combobox"
          aria-label="Find a page, a person or an action"
          placeholder="A page, a person or an action"
          aria-expanded={found.length > 0}
          aria-controls={id}
          aria-activedescendant={found.length > 0 ? `${id}-${current}` : undefined}
          autocomplete="off"
          maxLength={200}
          data-focus
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setAt(0);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      {refusal}
      <div class="find-list" id={id} role="listbox" aria-label="Matches" hidden={found.length === 0} ref={list}>
        {found.map((each, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the text box takes the keys
          <div
            key={index}
            id={`${id}-${index}`}
            class="list-row"
            role="option"
            tabIndex={-1}
            aria-selected={index === current}
            onClick={() => choose(each)}
          >
            <Icon of={each.icon} />
            <span class="grow one-line">{each.title}</span>
            <span class="hint one-line">{each.hint}</span>
          </div>
        ))}
      </div>
      <p class="soft find-none" role="status">
        {complete && found.length === 0 && "Nothing that you can see has that name."}
      </p>
    </Dialog>
  );
}
