import { Archive, ArrowDown, ArrowUp, Copy, Eye, Pencil } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { useAction } from "../../../controls/useAction";
import type { Command } from "../../../protocol";
import { useRoom } from "../../../room/hooks";
import { FolderForm } from "./FolderForm";
import { stepCommand, TOP, type TreeRow } from "./tree";

/** Each is a command of its own, and a seat may send only so many at once. */
const MOST_SHOWN = 100;

interface Props {
  rows: readonly TreeRow[];
  selection: ReadonlySet<string>;
  selectAll(): void;
  clear(): void;
}

/** What the GM can do to the selected rows. */
export function Selection({ rows, selection, selectAll, clear }: Props) {
  const { connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [renaming, setRenaming] = useState(false);
  const chosen = rows.filter(({ outline }) => selection.has(outline.id));
  const ids = chosen.map(({ outline }) => outline.id);
  const inside = rows.filter(({ outline, path }) => [outline.id, ...path].some((id) => selection.has(id)));
  const things = inside.map(({ outline }) => outline).filter(({ type }) => type !== "folder");
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const folder = only?.outline.type === "folder" ? only.outline : undefined;
  const toShow = things.flatMap(({ id, type, audience, shown }): Command[] => {
    if (type === "clue" || type === "npc") return shown ? [] : [{ type: "page.reveal", page: id }];
    const unseen = type === "handout" && audience !== "table" && audience !== "public";
    return unseen ? [{ type: "handout.show", handout: id, audience: "table" }] : [];
  });
  const sendAll = (commands: Command[]) =>
    run(async () => {
      for (const command of commands) await connection.command(command);
      clear();
    });

  if (renaming && folder) {
    const rename = (title: string): Command => ({ type: "folder.rename", folder: folder.id, title });
    return <FolderForm title={folder.title} command={rename} done={() => setRenaming(false)} />;
  }
  const [first, ...others] = toShow;
  return (
    <div class="binder-selection row">
      <span class="grow hint" role="status">
        {ids.length.toLocaleString()} selected
      </span>
      {only &&
        ([-1, 1] as const).map((by) => (
          <CommandButton
            key={by}
            look="quiet"
            icon={by < 0 ? ArrowUp : ArrowDown}
            label={by < 0 ? "Move up" : "Move down"}
            command={stepCommand(only, by)}
          />
        ))}
      <Button look="quiet" onClick={ids.length ? clear : selectAll}>
        {ids.length ? "None" : "All"}
      </Button>
      {ids.length > 0 && (
        <div class="row binder-selection-actions">
          <select
            class="input"
            aria-label="Move to"
            value=""
            disabled={busy}
            onChange={(event) => sendAll([{ type: "binder.move", ids, folder: event.currentTarget.value }])}
          >
            <option value="" disabled>
              Move to…
            </option>
            <option value={TOP}>The top level</option>
            {rows
              .filter((row) => row.outline.type === "folder" && !inside.includes(row))
              .map(({ outline, path }) => (
                <option key={outline.id} value={outline.id}>
                  {"\u2003".repeat(path.length) + outline.title}
                </option>
              ))}
          </select>
          <CommandButton look="quiet" icon={Copy} command={{ type: "binder.duplicate", ids }} onDone={clear}>
            Duplicate
          </CommandButton>
          {toShow.length <= MOST_SHOWN && (
            <CommandButton
              look="quiet"
              icon={Eye}
              command={first}
              confirm={toShow.length > 1 ? `Every player will be shown ${toShow.length} pages.` : undefined}
              onDone={() => sendAll(others)}
            >
              Show the table
            </CommandButton>
          )}
          {things.length > 0 && (
            <CommandButton
              look="quiet"
              icon={Archive}
              command={{ type: "archive.put_away", keys: things.map(({ type, id }) => `${type}:${id}`) }}
              confirm={
                things.length > 1 ? `${things.length.toLocaleString()} things will go into the archive.` : undefined
              }
              onDone={clear}
            >
              Put away
            </CommandButton>
          )}
          {folder && (
            <>
              <Button look="quiet" icon={Pencil} onClick={() => setRenaming(true)}>
                Rename
              </Button>
              <CommandButton look="quiet" command={{ type: "folder.remove", folder: folder.id }} onDone={clear}>
                Ungroup
              </CommandButton>
            </>
          )}
        </div>
      )}
      {refusal}
    </div>
  );
}
