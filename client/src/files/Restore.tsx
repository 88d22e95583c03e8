import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { useView } from "../room/hooks";
import { keep, recall } from "../room/storage";

const noteKey = (room: string) => `restored:${room}`;

/** Keeps what the server said of a restore until the GM has read it at the new table. */
export function noteRestore(room: string, notes: string[]): void {
  keep(noteKey(room), notes);
}

export function RestoreNotes() {
  const key = noteKey(useView().room);
  const [notes, setNotes] = useState(() => recall<string[]>(key, []));
  if (notes.length === 0) return null;
  function dismiss() {
    keep(key, null);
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
