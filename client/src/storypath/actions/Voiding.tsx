import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import type { Entry } from "../../protocol";
import { useListener, useView } from "../../room/hooks";
import { Listeners } from "../../room/listeners";

const asked = new Listeners<Entry>();

export function VoidButton({ entry }: { entry: Entry }) {
  const offer = useView().offerOn("outcome.void", entry);
  return offer ? (
    <Button look="quiet" class="sp-void" title={offer.hint || undefined} onClick={() => asked.emit(entry)}>
      {offer.label}
    </Button>
  ) : null;
}

/** Asks before an outcome is voided. It is apart from the button, which leaves the stage with its roll. */
export function VoidQuestion() {
  const view = useView();
  const [entry, setEntry] = useState<Entry>();
  useListener(asked, setEntry);
  if (!entry) return null;
  const offer = view.offerOn("outcome.void", entry);
  const close = () => setEntry(undefined);
  return (
    <Dialog title="Void this roll?" onClose={close}>
      <p class="serif">{entry.text}</p>
      {!offer && <p class="soft">It can no longer be voided.</p>}
      <div class="row">
        <CommandButton offer={offer} look="danger" onDone={close}>
          Yes, do it
        </CommandButton>
        <Button look="quiet" onClick={close}>
          Keep it
        </Button>
      </div>
    </Dialog>
  );
}
