import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Stepper } from "../../controls/Fields";
import { useDraft } from "../../controls/useDraft";
import { capital } from "../../games/wording";
import type { Advance, AdvanceRequest } from "../../protocol";
import { useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { openDocument } from "../../table/frame/navigation";
import { sheetOf } from "../sheets/sheets";

export const advanceName = ({ kind, name }: Advance): string => (kind === "attribute" ? capital(name) : name);

export const advanceWords = (advance: Advance): string =>
  advance.kind === "art" ? `the Art “${advance.name}”` : `${advanceName(advance)} ${advance.dots}`;

/** A waiting advance, with what this seat can do about it. */
export function Request({ request: { id, character, advance } }: { request: AdvanceRequest }) {
  const view = useView();
  const [named, setNamed] = useState(advance.price ?? 0);
  const approve = view.offer("advance.approve", { request: id });
  const most = maxOf(approve, "price");
  const price = most === undefined ? undefined : Math.min(named, most);
  return (
    <div class="panel inbox row" role="status">
      <p class="grow sp-question">
        <b>{sheetOf(view, character)?.name}</b> asks for <b>{advanceWords(advance)}</b>
        {advance.price === null ? "." : `, for ${advance.price} experience.`}
        {advance.text && <span class="hint block">{advance.text}</span>}
        {!view.gm && <span class="hint block">The Storyguide will answer.</span>}
      </p>
      {price !== undefined && <Stepper label="Price" min={0} max={most ?? 0} value={price} onChange={setNamed} />}
      <CommandButton look="primary" offer={approve} fields={{ price }} />
      <CommandButton look="quiet" offer={view.offer("advance.decline", { request: id })} />
    </div>
  );
}

/** For the Storyguide, the oldest request. For a player whose session has ended, a way to their experience. */
export function AdvanceInbox() {
  const view = useView();
  const { ended } = view.one("session");
  const [dismissed, dismiss] = useDraft("experience-seen", 0);
  const [request] = view.all("advance_request");
  if (view.gm) return request ? <Request key={request.id} request={request} /> : null;
  const sheet = sheetOf(view, view.offer("advance.buy")?.args.character as string | undefined);
  if (!sheet || !ended || dismissed === ended) return null;
  function open(id: string) {
    dismiss(ended);
    openDocument(id);
  }
  return (
    <div class="panel inbox row" role="status">
      <p class="grow sp-question">
        <b>{sheet.name}</b> has {sheet.experience} experience to spend.
      </p>
      <Button look="primary" onClick={() => open(sheet.id)}>
        Open the sheet
      </Button>
      <Button look="quiet" onClick={() => dismiss(ended)}>
        Later
      </Button>
    </div>
  );
}
