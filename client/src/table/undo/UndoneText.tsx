import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { draftKey, draftsReplaced } from "../../controls/useDraft";
import type { DraftOf } from "../../games/game";
import type { UndoneText as Undone } from "../../protocol";
import { useView } from "../../room/hooks";
import { loadStored, saveStored } from "../../room/storage";
import { useGame } from "../feature";

const tableDraft: DraftOf = ({ command, fields: { kind = "plot_point", title = "", text = "" } }) =>
  command === "card.play"
    ? ["edit:card:undefined", { changes: { kind, title, text }, was: {}, conflicts: [] }]
    : undefined;

/** What this browser did with an undone step's text. With no `key`, it has no draft and is shown until dismissed. */
interface RestoredText {
  key?: string;
  value?: unknown;
  entry: number | null;
  dismissed?: boolean;
}

const wordsOf = ({ fields }: Undone) =>
  [fields.title, fields.text, fields.notes, fields.card_title].filter(Boolean).join("\n\n");

/** Puts the text of this seat's undone steps back where it was typed, or else shows it to be copied. */
export function UndoneText() {
  const view = useView();
  const { draftOf } = useGame();
  const storageKey = draftKey(view, "undone");
  const [restored, setRestored] = useState(() => loadStored<Record<string, RestoredText>>(storageKey, {}));
  const texts = view.all("undone_text");

  function store(next: Record<string, RestoredText>) {
    saveStored(storageKey, Object.keys(next).length ? next : null);
    setRestored(next);
  }

  function restoreDraft(text: Undone): RestoredText {
    const [name, value] = draftOf?.(text) ?? tableDraft(text) ?? [];
    if (!name) return { entry: text.entry };
    const key = draftKey(view, name);
    const typedSince = loadStored<unknown>(key, null);
    if (typedSince !== null && JSON.stringify(typedSince) !== JSON.stringify(value)) return { entry: text.entry };
    saveStored(key, value);
    draftsReplaced.emit(key);
    return { key, value, entry: text.entry };
  }

  /** After a redo, removes the restored draft unless it was edited, so that its text is not sent twice. */
  function removeDraft({ key, value, entry }: RestoredText) {
    const redone = view.entries.some(({ id, struck }) => id === entry && !struck);
    if (!key || !redone || JSON.stringify(loadStored(key, null)) !== JSON.stringify(value)) return;
    saveStored(key, null);
    draftsReplaced.emit(key);
  }

  useEffect(() => {
    const gone = Object.entries(restored).filter(([id]) => !texts.some((text) => text.id === id));
    if (gone.length === 0 && texts.every(({ id }) => restored[id])) return;
    for (const [, old] of gone) removeDraft(old);
    store(Object.fromEntries(texts.map((text) => [text.id, restored[text.id] ?? restoreDraft(text)])));
  });

  const shown = texts.find(({ id }) => restored[id] && !restored[id].key && !restored[id].dismissed);
  if (!shown) return null;
  return (
    <section class="panel stack undone-text" aria-label="Undone text">
      <p role="status">This was undone. Copy what you still need.</p>
      <textarea class="input" readOnly rows={4} dir="auto" aria-label="What you had typed" value={wordsOf(shown)} />
      <div class="row end">
        <Button onClick={() => store({ ...restored, [shown.id]: { entry: shown.entry, dismissed: true } })}>
          Done
        </Button>
      </div>
    </section>
  );
}
