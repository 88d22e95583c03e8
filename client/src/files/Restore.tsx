import { ArchiveRestore } from "lucide";
import { useState } from "preact/hooks";
import { FileButton } from "../controls/FileButton";
import { useAction } from "../controls/useAction";
import { hostKeyHeader } from "../room/http";
import { upload } from "../room/transfer";
import { noteRestore } from "./RestoreNotes";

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
    const room = await run(() => upload<Restored>("api/imports", file, hostKeyHeader(hostKey), setSent));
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
        <div class="panel raised files-note stack" ref={scrollIntoView}>
          <p class="one-line" role="status">
            {sent < 1 ? "Sending" : "Checking and unpacking"} {name}…
          </p>
          {sent < 1 ? <progress aria-label="Sent" value={sent} /> : <progress key="unpacking" aria-label="Unpacking" />}
        </div>
      )}
      {problem && (
        <div class="panel raised files-note failed" role="alert" ref={scrollIntoView}>
          <strong>{name} was not restored</strong>
          <p>{problem.message}</p>
        </div>
      )}
    </>
  );
}

/** The button is at the foot of the page, so what appears under it may be off the screen. */
function scrollIntoView(note: HTMLElement | null) {
  if (note) requestAnimationFrame(() => note.scrollIntoView({ block: "nearest" }));
}
