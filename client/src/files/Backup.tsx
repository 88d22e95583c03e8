import { Check, Download } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { useAction } from "../controls/useAction";
import { useRoom } from "../room/hooks";
import { download } from "../room/transfer";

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
        <span class="hint block">
          The whole campaign with its pictures and your secrets, in one file. Restore it from the home page, on this
          server or another. Players’ private notes, saved rolls and whispers to each other stay out.
        </span>
      </p>
      <Button icon={saved ? Check : Download} busy={busy} onClick={() => run(save)}>
        <span aria-live="polite">{busy ? "Packing…" : saved ? "Downloaded" : "Download a backup"}</span>
      </Button>
      {refusal}
    </div>
  );
}
