import { Download, FileUp } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useAction } from "../../../controls/useAction";
import { useListener, useRoom } from "../../../room/hooks";
import { tokenHeader } from "../../../room/http";
import { download, upload } from "../../../room/transfer";
import { Icon } from "../../../ui/Icon";
import { type Dropped, drops, takeDropped } from "./dropped";
import { pack } from "./pack";
import { type Imported, Report } from "./Report";
import "./import.css";

function Export() {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const save = () => download(`api/rooms/${view.room}/export?format=adventure`, connection.token);
  return (
    <section class="stack import-export">
      <h3 class="eyebrow">Share this adventure</h3>
      <p class="hint">Your binder as Markdown and pictures, with its secrets and without anything that was played.</p>
      <div class="row">
        <Button icon={Download} busy={busy} onClick={() => run(save)}>
          Export the adventure
        </Button>
      </div>
      {refusal}
    </section>
  );
}

export function ImportPanel() {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [sent, setSent] = useState(0);
  const [imported, setImported] = useState<Imported>();
  const input = useRef<HTMLInputElement>(null);

  async function send(dropped: Dropped) {
    setImported(undefined);
    setSent(0);
    const { name, body } = await pack(dropped);
    const path = `api/rooms/${view.room}/prep?name=${encodeURIComponent(name)}`;
    const headers = tokenHeader(connection.token);
    setImported(await upload<Imported>(path, body, headers, setSent));
  }
  function sendWaiting() {
    const dropped = !busy && takeDropped();
    if (dropped) run(() => send(dropped));
  }
  useEffect(sendWaiting, [busy]);
  useListener(drops, sendWaiting);

  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again would fire no change event.
    currentTarget.value = "";
    if (files.length > 0) run(() => send(files));
  }
  const choose = () => input.current?.click();

  return (
    <>
      <input ref={input} type="file" multiple hidden onChange={chosen} />
      {imported ? (
        <Report imported={imported} another={choose} />
      ) : (
        <div class="import-zone stack">
          <Icon of={FileUp} />
          <p class="serif import-title" role="status">
            {busy ? (sent < 1 ? "Sending…" : "Reading…") : "Bring the notes you already have"}
          </p>
          {busy ? (
            <progress aria-label="Import" value={sent < 1 ? sent : undefined} />
          ) : (
            <>
              <p class="hint">
                Markdown, text, pictures, an Obsidian vault, an adventure, or files from Foundry and Roll20. Secrets
                stay secret.
              </p>
              <Button look="primary" data-focus onClick={choose}>
                Choose files
              </Button>
              <p class="hint import-or-drop">or drop files or a folder anywhere</p>
            </>
          )}
          {refusal}
        </div>
      )}
      {!imported && !busy && <Export />}
    </>
  );
}
