import { Clapperboard, Plus, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { DraftOption, PollDraft } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { showStage } from "../../table/frame/navigation";
import { useOutlines } from "../../table/prep/binder/useOutlines";
import { Icon } from "../../ui/Icon";
import { liveScene } from "../../ui/stage/Scene";
import { PollBars, PollHead } from "../Poll";
import "./gm.css";

export type Source = "own" | "cards" | "cast" | `page:${string}`;

const MOST_OPTIONS = 6;
const BLANK: DraftOption = { text: "", scene: null };
const EMPTY: PollDraft = { question: "", options: [BLANK, BLANK] };
const TIMES: [number, string][] = [
  [30, "30 s"],
  [60, "1 min"],
  [180, "3 min"],
  [0, "Until I close it"],
];
const TOO_FEW = "A poll needs two options. A page gives its list or table, or else the scenes that it links to.";

/** What a poll can be made from at the moment. */
export function useSources(): [Source, string][] {
  const view = useView();
  const scene = liveScene(view);
  const sources: [Source, string][] = [["own", "My own words"]];
  if (view.all("card").length > 1) sources.push(["cards", "The cards"]);
  if (view.all("seat").length > 2) sources.push(["cast", "The cast"]);
  if (scene) sources.push([`page:${scene.id}`, "This scene"]);
  return sources;
}

function PagePicker({ value, onPick }: { value: Source; onPick(source: Source): void }) {
  const pages = [...(useOutlines()?.values() ?? [])]
    .filter(({ type, title }) => title && ["scene", "handout", "clue", "npc", "random_table", "folder"].includes(type))
    .sort((a, b) => a.title.localeCompare(b.title));
  if (!pages.length) return null;
  return (
    <select
      class="input"
      aria-label="From a page or folder of the binder"
      value={value.startsWith("page:") ? value : "own"}
      onChange={(event) => onPick(event.currentTarget.value as Source)}
    >
      <option value="own">From a page or folder of the binder…</option>
      {pages.map(({ id, title }) => (
        <option key={id} value={`page:${id}`}>
          {title}
        </option>
      ))}
    </select>
  );
}

/** The poll being written, and the options of its source that did not fit. One's own words survive a refresh. */
function usePollDraft(source: Source) {
  const { connection } = useRoom();
  const [own, setOwn] = useDraft("poll", EMPTY);
  const [made, setMade] = useState(EMPTY);
  const [found, setFound] = useState<readonly DraftOption[]>();
  useEffect(() => {
    let wanted = source !== "own";
    const [kind, page = ""] = source.split(":");
    function show({ question, options }: PollDraft) {
      if (!wanted) return;
      setFound(options);
      setMade({
        question,
        options: [...options, BLANK, BLANK].slice(0, Math.min(Math.max(options.length, 2), MOST_OPTIONS)),
      });
    }
    setFound(undefined);
    setMade(EMPTY);
    if (wanted) connection.query({ type: "poll.draft", source: kind as "page", page }).then(show, () => show(EMPTY));
    return () => {
      wanted = false;
    };
  }, [connection, source]);
  return source === "own" ? { draft: own, setDraft: setOwn } : { draft: made, setDraft: setMade, found };
}

export function PollForm({ from = "own", close }: { from?: Source; close(): void }) {
  const view = useView();
  const form = useCommand();
  const sources = useSources();
  const [source, setSource] = useState(from);
  const [seconds, setSeconds] = useDraft("poll-seconds", 60);
  const { draft, setDraft, found } = usePollDraft(source);
  const { question, options } = draft;
  const open = view.find("poll");
  if (open && !open.counts) {
    return (
      <>
        <div>
          <PollHead poll={open} until={open.closes} />
          <PollBars poll={open} />
        </div>
        <div class="row end">
          <CommandButton offer={view.offer("poll.close")} />
        </div>
      </>
    );
  }
  const max = maxOf(view.offer("poll.open"), "question");
  const setOptions = (next: readonly DraftOption[]) => setDraft({ question, options: next });
  const spare = (found ?? []).filter(({ text }) => text && !options.some((option) => option.text === text));
  const delay = view.find("spectators")?.delay;
  async function ask() {
    const given = options.filter(({ text }) => text.trim());
    const [texts, scenes] = [given.map(({ text }) => text), given.map(({ scene }) => scene ?? null)];
    if (!(await form.send({ type: "poll.open", question, options: texts, scenes, seconds: seconds || null }))) return;
    setDraft(EMPTY);
    close();
    showStage();
  }
  return (
    <Form onSubmit={ask}>
      {sources.length > 1 && <Choice bare label="Ask about" options={sources} value={source} onPick={setSource} />}
      <PagePicker value={source} onPick={setSource} />
      <Text
        label="The question"
        required
        focus={from === "own"}
        max={max}
        value={question}
        onInput={(typed) => setDraft({ question: typed, options })}
      />
      {options.map((option, index) => (
        <div key={index} class="row tight">
          <Text
            bare
            grow
            label={`Option ${index + 1}`}
            placeholder={`Option ${index + 1}`}
            required={index < 2}
            max={max}
            value={option.text}
            onInput={(text) => setOptions(options.map((old, at) => (at === index ? { ...old, text } : old)))}
          />
          {option.scene && (
            <span role="img" aria-label="Leads to a scene" title="Leads to a scene">
              <Icon of={Clapperboard} />
            </span>
          )}
          {options.length > 2 && (
            <Button
              look="quiet"
              icon={X}
              label={`Remove option ${index + 1}`}
              onClick={() => setOptions(options.filter((_, at) => at !== index))}
            />
          )}
        </div>
      ))}
      {found && found.filter(({ text }) => text).length < 2 && source.startsWith("page:") && (
        <p class="hint">{TOO_FEW}</p>
      )}
      {options.length < MOST_OPTIONS && (
        <div class="row">
          {[...spare, BLANK].map((option) => (
            <Button key={option.text} look="quiet" icon={Plus} onClick={() => setOptions([...options, option])}>
              {option.text || "Another option"}
            </Button>
          ))}
        </div>
      )}
      <Choice
        label="Time to vote"
        hint={delay ? `Phones are ${delay} s behind the table. A timed poll waits for them.` : undefined}
        options={TIMES}
        value={seconds}
        onPick={setSeconds}
      />
      <div class="poll-form-footer">
        <FormFooter form={form} submit="Ask" />
      </div>
    </Form>
  );
}
