import { FileUp } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { useQuery, useView } from "../../../room/hooks";
import { Icon } from "../../../ui/Icon";
import { DocumentPanel } from "../../frame/documents";
import { openPlace } from "../../frame/navigation";
import { lookOf } from "../kinds";

export interface Imported {
  made: { type: string; id: string; title: string; rows?: number }[];
  skipped: { name: string; reason: string }[];
}

const FIRST = 8;
const MORE = 100;
const NAMES_SHOWN = 3;
const NOUNS: Record<string, string> = { character: "Character", edge_setting: "Setting", handout: "Page" };

/** The import's own step, while it is the one that Undo would take back. Ids and steps are both made from the time. */
function useUndo({ made }: Imported) {
  const view = useView();
  const offer = view.offer("step.undo_prep") ?? view.offer("step.undo");
  const [step, setStep] = useState<string>();
  const offered = offer && String(offer.args.step);
  const described = useQuery(offered && !step ? { type: "step.describe", step: offered } : null);
  useEffect(() => {
    const later = made.every(({ id }) => !id || Number.parseInt(id, 16) < Number(described?.at));
    if (described?.seat === view.you.seat && later) setStep(described.at.toString(16).padStart(11, "0"));
  }, [described]);
  const redo = view.offer("step.redo");
  return {
    undo: step && offered === step ? offer : undefined,
    redo: step && redo?.args.step === step ? redo : undefined,
  };
}

function Skipped({ skipped }: Pick<Imported, "skipped">) {
  const byReason = new Map<string, string[]>();
  for (const { name, reason } of skipped) byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
  return (
    <section class="stack" aria-label="Left out or changed">
      <h3 class="eyebrow">Left out or changed</h3>
      <ul class="stack import-skipped">
        {[...byReason].map(([reason, names]) => (
          <li key={reason}>
            <p dir="auto">{names.slice(0, NAMES_SHOWN).join(", ")}</p>
            {names.length > NAMES_SHOWN && (
              <details>
                <summary>{(names.length - NAMES_SHOWN).toLocaleString()} more</summary>
                {names.slice(NAMES_SHOWN).join(", ")}
              </details>
            )}
            <p class="hint">{reason}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What an import made, and what it skipped. */
export function Report({ imported, another }: { imported: Imported; another(): void }) {
  const { made, skipped } = imported;
  const { undo, redo } = useUndo(imported);
  const [most, setMost] = useState(FIRST);
  const [opened, open] = useState<string>();
  const count = made.length === 1 ? "1 thing was added" : `${made.length.toLocaleString()} things were added`;
  return (
    <>
      <p class="serif import-title" role="status">
        {redo ? "The import was taken back" : count}
      </p>
      {!redo && (
        <>
          {skipped.length > 0 && <p class="hint">Some things were left out or changed. They are listed below.</p>}
          <div class="row tight">
            <Button look="primary" onClick={() => openPlace("Binder")}>
              Open the binder
            </Button>
            <CommandButton look="quiet" offer={undo} label="Undo the import" title="">
              Undo
            </CommandButton>
          </div>
          <ul class="import-made" aria-label="Added">
            {made.slice(0, most).map(({ type, id, title, rows }) => (
              <li key={id}>
                <Button look="bare" class="list-row" disabled={!id} onClick={() => open(id)}>
                  <Icon of={lookOf({ type }).icon} />
                  <span class="serif one-line grow" dir="auto">
                    {title}
                  </span>
                  <span class="hint">
                    {rows === undefined ? (NOUNS[type] ?? lookOf({ type }).noun) : `Table of ${rows.toLocaleString()}`}
                  </span>
                </Button>
              </li>
            ))}
          </ul>
          {made.length > most && (
            <Button look="quiet" onClick={() => setMost(most + MORE)}>
              {(made.length - most).toLocaleString()} more
            </Button>
          )}
          {skipped.length > 0 && <Skipped skipped={skipped} />}
        </>
      )}
      <div class="row">
        <Button icon={FileUp} onClick={another}>
          Import more
        </Button>
      </div>
      {opened && <DocumentPanel key={opened} id={opened} close={() => open(undefined)} />}
    </>
  );
}
