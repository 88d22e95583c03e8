import { Download, FileUp, Printer } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { SidePanel } from "../controls/SidePanel";
import { useAction } from "../controls/useAction";
import { useListener, useRoom } from "../room/hooks";
import { tokenHeader } from "../room/http";
import { Listeners } from "../room/listeners";
import { download, upload } from "../room/transfer";

interface Imported {
  name: string;
  unrecognised: { name: string; kept: boolean }[];
}

// A game may take the import button away once its seat has a character, so the report is shown from elsewhere.
const imports = new Listeners<Imported>();

export function ExportSheet({ character }: { character: string }) {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const save = () => download(`api/rooms/${view.room}/sheets/${character}`, connection.token);
  return (
    <>
      <Button icon={Download} class="no-print" title="Save this sheet as a file" busy={busy} onClick={() => run(save)}>
        Export
      </Button>
      <Button icon={Printer} class="no-print" onClick={() => print()}>
        Print
      </Button>
      {refusal}
    </>
  );
}

export function ImportSheet({ close }: { close?(): void }) {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  async function send(file: File) {
    const headers = tokenHeader(connection.token);
    const imported = await run(() => upload<Imported>(`api/rooms/${view.room}/sheets`, file, headers));
    if (!imported) return;
    close?.();
    if (imported.unrecognised.length > 0) imports.emit(imported);
  }
  return (
    <>
      <FileButton icon={FileUp} accept=".json,.txt,application/json,text/plain" busy={busy} onFile={send}>
        Import a sheet
      </FileButton>
      {refusal}
    </>
  );
}

function Names({ title, of }: { title: string; of: Imported["unrecognised"] }) {
  if (of.length === 0) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow">{title}</h3>
      <ul class="row files-names" aria-label={title}>
        {of.map(({ name }) => (
          <li key={name}>{name.replace(".", " › ")}</li>
        ))}
      </ul>
    </section>
  );
}

export function ImportReport() {
  const [imported, setImported] = useState<Imported>();
  useListener(imports, setImported);
  if (!imported) return null;
  const close = () => setImported(undefined);
  return (
    <SidePanel title={`${imported.name} is at the table`} onClose={close}>
      <p class="soft">The file held some things that this table does not know. The rest is on the sheet.</p>
      <Names title="Left out" of={imported.unrecognised.filter(({ kept }) => !kept)} />
      <Names title="Kept as written" of={imported.unrecognised.filter(({ kept }) => kept)} />
      <div class="row end">
        <Button look="primary" onClick={close}>
          Done
        </Button>
      </div>
    </SidePanel>
  );
}
