import { ArchiveRestore, Check, Download } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { useAction } from "../controls/useAction";
import { useRoom } from "../room/hooks";
import { asHost } from "../room/http";
import { download, upload } from "../room/transfer";
import { noteRestore } from "./Restored";

export function Backup() {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [saved, setSaved] = useState(false);
  async function save() {
    setSaved(false);
    await download(`api/rooms/${view.room}/export?format=backup`, connection.token);
    setSaved(true);
  }
  return (
    <div class="row files-backup">
      <p class="grow">
        Backup
        <span class="hint">
          The whole campaign with its pictures and your secrets, in one file. Restore it from the home page, on this
          server or another. Players’ saved rolls and their whispers to each other stay out.
        </span>
      </p>
      <Button icon={saved ? Check : Download} busy={busy} onClick={() => run(save)}>
        <span aria-live="polite">{busy ? "Packing…" : saved ? "Downloaded" : "Download a backup"}</span>
      </Button>
      {refusal}
    </div>
  );
}

interface Restored {
  room: string;
  token: string;
  left_out: string[];
}

/** On the home page, outside any room. */
export function Restore({
  hostKey,
  onRestored,
}: {
  hostKey: string;
  onRestored(room: Omit<Restored, "left_out">): void;
}) {
  const { run, busy, problem } = useAction();
  const [name, setName] = useState("");
  const [sent, setSent] = useState(0);
  async function restore(file: File) {
    setName(file.name);
    setSent(0);
    const room = await run(() => upload<Restored>("api/imports", file, asHost(hostKey), setSent));
    if (!room) return;
    noteRestore(room.room, room.left_out);
    onRestored({ room: room.room, token: room.token });
  }
  return (
    <>
      <FileButton look="quiet" icon={ArchiveRestore} accept=".zip,application/zip" busy={busy} onFile={restore}>
        Restore a backup
      </FileButton>
      {busy && (
        <div class="files-note stack" ref={showWhole}>
          <p class="one-line" role="status">
            {sent < 1 ? "Sending" : "Checking and unpacking"} {name}…
          </p>
          {sent < 1 ? <progress aria-label="Sent" value={sent} /> : <progress key="unpacking" aria-label="Unpacking" />}
        </div>
      )}
      {problem && (
        <div class="files-note failed" role="alert" ref={showWhole}>
          <strong>{name} was not restored</strong>
          <p>{problem.message}</p>
        </div>
      )}
    </>
  );
}

/** The button is at the foot of the page, so what appears under it may be off the screen. */
function showWhole(note: HTMLElement | null) {
  if (note) requestAnimationFrame(() => note.scrollIntoView({ block: "nearest" }));
}
