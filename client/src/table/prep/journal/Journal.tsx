import { Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { SidePanel } from "../../../controls/SidePanel";
import type { Outline } from "../../../protocol";
import { useView } from "../../../room/hooks";
import type { View } from "../../../room/view";
import { DocumentPanel } from "../../frame/documents";
import { Rows } from "../binder/Rows";
import { TOP } from "../binder/tree";
import { useOutlines } from "../binder/useOutlines";
import { PageEditor } from "../editor/PageEditor";
import { lookOf, type PageKind } from "../kinds";
import { useSearch } from "../useSearch";
import "../binder/binder.css";
import "./journal.css";

interface Group {
  title: string;
  types: readonly string[];
  /** The name of the button that adds a page of the first type. */
  add?: string;
  /** What it says while it is empty. Without this an empty group is left out. */
  empty?: string;
}

const GROUPS: readonly Group[] = [
  { title: "Our journal", types: ["journal_page"], add: "Start a page", empty: "Pages that the whole table writes." },
  { title: "My notes", types: ["private_note"], add: "Write a private note", empty: "For your seat alone." },
  { title: "Clues", types: ["clue"] },
  { title: "People", types: ["npc"] },
  { title: "Handouts", types: ["handout", "scene"], add: "Write a handout", empty: "What you are shown is kept here." },
];
/** A shorter journal needs no search. */
const LONG_LIST = 6;
const CARD_TYPES: Record<string, string> = { evidence: "clue", extra: "npc" };

/** The evidence and Extras that were made up in play, and so have no page. */
function cardOutlines(view: View, pages: readonly Outline[], words: string): Outline[] {
  const sought = words.toLowerCase().split(/\s+/);
  return view.all("card").flatMap(({ id, kind, title, text }) => {
    const type = CARD_TYPES[kind];
    const matches = sought.every((word) => `${title} ${text}`.toLowerCase().includes(word));
    if (!type || !matches || pages.some((page) => page.type === type && page.title === title)) return [];
    return { id, type, title, picture: view.find("portrait", id)?.picture };
  });
}

/** A player's part of the binder, by kind and newest first. */
export function Journal() {
  const view = useView();
  const outlines = useOutlines();
  const [text, setText] = useState("");
  const [adding, setAdding] = useState<PageKind>();
  const [opened, open] = useState<string>();
  const answer = useSearch(text, outlines);
  const found = text.trim() ? answer : undefined;
  const pages = [...(outlines?.values() ?? [])];
  const listed = [
    ...(found ? found.matches.map(({ outline }) => outline) : pages),
    ...cardOutlines(view, pages, found ? text : ""),
  ].sort((a, b) => b.id.localeCompare(a.id));
  const excerpts = new Map(found?.matches.map(({ outline, excerpt }) => [outline.id, excerpt]));
  function written(id?: string) {
    setAdding(undefined);
    open(id);
  }
  return (
    <section class="binder journal stack" aria-label="Pages and notes">
      {(text || listed.length > LONG_LIST) && (
        <div class="binder-head">
          <input
            class="input"
            type="search"
            aria-label="Search the journal"
            placeholder="Search"
            maxLength={200}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
      )}
      <p class={found && !listed.length ? "soft" : "visually-hidden"} role="status">
        {found && (listed.length ? `${listed.length} found` : "Nothing has those words.")}
      </p>
      {GROUPS.map(({ title, types, add, empty }) => {
        const within = listed.filter(({ type }) => types.includes(type));
        if (!outlines || (!within.length && (found || !empty))) return null;
        return (
          <section key={title} aria-label={title}>
            <div class="journal-group row spread">
              <h3 class="eyebrow">{title}</h3>
              {add && <Button look="quiet" icon={Plus} label={add} onClick={() => setAdding(types[0] as PageKind)} />}
            </div>
            {!within.length && <p class="hint">{empty}</p>}
            <Rows
              rows={within.map((outline) => ({ outline, folder: TOP, path: [], siblings: [] }))}
              flat
              excerpts={excerpts}
              onOpen={({ outline }) => open(outline.id)}
            />
          </section>
        );
      })}
      {adding && (
        <SidePanel
          title={adding === "handout" ? "Handout" : lookOf({ type: adding }).noun}
          wide
          onClose={() => setAdding(undefined)}
        >
          <PageEditor kind={adding} done={written} />
        </SidePanel>
      )}
      {opened && <DocumentPanel key={opened} id={opened} close={() => open(undefined)} />}
    </section>
  );
}
