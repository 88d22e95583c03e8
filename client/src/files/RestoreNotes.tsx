import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { useView } from "../room/hooks";
import { loadStored, saveStored } from "../room/storage";

const noteKey = (room: string) => `restored:${room}`;

/** Stores the server's notes on a restore until the GM dismisses them in the new room. */
export function noteRestore(room: string, notes: string[]): void {
  saveStored(noteKey(room), notes);
}

export function RestoreNotes() {
  const key = noteKey(useView().room);
  const [notes, setNotes] = useState(() => loadStored<string[]>(key, []));
  if (notes.length === 0) return null;
  function dismiss() {
    saveStored(key, null);
    setNotes([]);
  }
  return (
    <section class="panel stack" aria-label="Restored from a backup">
      <h2 class="eyebrow">Restored from a backup</h2>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <div class="row">
        <Button onClick={dismiss}>Got it</Button>
      </div>
    </section>
  );
}
