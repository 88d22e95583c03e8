import { ListChecks, Plus } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { toggled } from "../../../controls/Fields";
import { SidePanel } from "../../../controls/SidePanel";
import { useDraft } from "../../../controls/useDraft";
import { DocumentPanel } from "../../frame/documents";
import { PageEditor } from "../editor/PageEditor";
import { lookOf, type PageKind } from "../kinds";
import { useSearch } from "../useSearch";
import { NewMenu } from "./NewMenu";
import { Rows } from "./Rows";
import { Selection } from "./Selection";
import { type TreeRow, treeRows } from "./tree";
import { useOutlines } from "./useOutlines";
import "./binder.css";

/** A shorter list needs no filter. */
const LONG_LIST = 12;
const EMPTY = "Your scenes, notes, clues and NPCs are kept here. Nobody sees a page until you show it.";

/** The GM's binder. */
export function Binder() {
  const outlines = useOutlines();
  const tree = useMemo(() => (outlines ? treeRows(outlines) : []), [outlines]);
  const [closed, setClosed] = useDraft<readonly string[]>("binder-closed", []);
  const [text, setText] = useState("");
  const [plural, setPlural] = useState("");
  const [selection, select] = useState<ReadonlySet<string>>();
  const [adding, setAdding] = useState<{ folder?: string; kind?: PageKind }>();
  const [opened, open] = useState<string>();
  const found = useSearch(text, outlines);
  const searching = Boolean(text.trim() && found);
  const plurals = useMemo(() => [...new Set(tree.map(({ outline }) => lookOf(outline).plural))].sort(), [tree]);
  const kind = plurals.includes(plural) ? plural : "";

  const rows = useMemo(() => {
    const byId = new Map(searching ? tree.map((row) => [row.outline.id, row]) : []);
    const listed = searching && found ? found.matches.flatMap(({ outline }) => byId.get(outline.id) ?? []) : tree;
    if (kind) return listed.filter(({ outline }) => lookOf(outline).plural === kind);
    return searching ? listed : listed.filter(({ path }) => !path.some((id) => closed.includes(id)));
  }, [tree, searching, found, kind, closed.join()]);
  const flat = searching || Boolean(kind);

  function openRow({ outline: { id, type }, path }: TreeRow) {
    if (type !== "folder") return open(id);
    setClosed(flat ? closed.filter((other) => other !== id && !path.includes(other)) : toggled(closed, id));
    setText("");
    setPlural("");
  }
  function written(id?: string) {
    setAdding(undefined);
    open(id);
  }

  const long = tree.length > LONG_LIST;
  return (
    <section class="binder stack" aria-label="Your preparation">
      <div class="binder-head stack">
        <div class="row tight">
          {tree.length > 0 && (
            <input
              class="input grow"
              type="search"
              aria-label="Search the binder"
              placeholder="Search"
              maxLength={200}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
          {tree.length > 0 && (
            <Button
              look="quiet"
              icon={ListChecks}
              label="Select"
              pressed={Boolean(selection)}
              onClick={() => select(selection ? undefined : new Set())}
            />
          )}
          <Button
            look={outlines?.size === 0 ? "primary" : undefined}
            class="binder-add"
            icon={Plus}
            onClick={() => setAdding(adding ? undefined : {})}
          >
            New
          </Button>
        </div>
        {adding && !adding.kind && (
          <NewMenu
            folder={outlines?.get(adding.folder ?? "")}
            write={(kind) => setAdding({ ...adding, kind })}
            close={() => setAdding(undefined)}
          />
        )}
      </div>
      {(long || kind) && plurals.length > 1 && (
        <select
          class="binder-kind"
          aria-label="Kind"
          value={kind}
          onChange={(event) => setPlural(event.currentTarget.value)}
        >
          <option value="">Everything</option>
          {plurals.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
      {outlines && tree.length === 0 && <p class="soft">{EMPTY}</p>}
      <p class={searching && found?.total !== rows.length ? "hint" : "visually-hidden"} role="status">
        {searching && found && `${rows.length} of ${found.total.toLocaleString()} found`}
      </p>
      {searching && found?.total === 0 && <p class="soft">Nothing has those words.</p>}
      <Rows
        {...{ rows, flat, closed, selection }}
        excerpts={searching ? new Map(found?.matches.map(({ outline, excerpt }) => [outline.id, excerpt])) : undefined}
        onOpen={openRow}
        onSelect={({ outline }) => select(new Set(toggled([...(selection ?? [])], outline.id)))}
        onAdd={(folder) => setAdding({ folder })}
      />
      {selection && (
        <Selection
          rows={tree}
          selection={selection}
          selectAll={() => select(new Set(rows.map(({ outline }) => outline.id)))}
          clear={() => select(new Set())}
        />
      )}
      {adding?.kind && (
        <SidePanel title={lookOf({ type: adding.kind }).noun} wide onClose={() => setAdding(undefined)}>
          <PageEditor kind={adding.kind} folder={adding.folder} done={written} />
        </SidePanel>
      )}
      {opened && <DocumentPanel key={opened} id={opened} close={() => open(undefined)} />}
    </section>
  );
}
