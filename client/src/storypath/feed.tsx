import { Eye } from "lucide";
import { CommandButton } from "../controls/Button";
import { counted } from "../games/wording";
import type { ActionOutcome, Entry, MomentumLine } from "../protocol";
import { useView } from "../room/hooks";
import { classes } from "../ui/classes";
import { VoidButton } from "./actions/Voiding";
import { sumWords } from "./fights/wording";
import { sheetOf } from "./sheets/sheets";
import { targetWords } from "./wording";

export function LedgerLine({ entry: { change, pool, name, reason } }: { entry: MomentumLine }) {
  return (
    <p class="sp-momentum-line">
      <b class={classes("sp-change", change < 0 && "sp-spent")}>
        {change < 0 ? `−${-change}` : change ? `+${change}` : 0}
        <span class="visually-hidden"> Momentum</span>
      </b>
      <span class="grow">
        {name}: <span class="soft">{reason}</span> <span class="hint sp-pool-now">· now {pool}</span>
      </span>
    </p>
  );
}

export function OutcomeLine({ entry }: { entry: ActionOutcome }) {
  const line = (
    <>
      <b class="serif">{entry.result}</b> for {entry.name}
      <span class="hint block">
        {entry.label}
        {entry.opposition && ` (${targetWords(entry.opposition)})`}
        {entry.difficulty !== null && `: ${counted(entry.total, "hit")} against ${entry.difficulty}`}. {entry.detail}
      </span>
      {entry.enhancement_from.length > 0 && (
        <span class="hint block">Enhancement: {sumWords(entry.enhancement_from)}</span>
      )}
      {entry.difficulty_from.length > 1 && (
        <span class="hint block">Difficulty: {sumWords(entry.difficulty_from)}</span>
      )}
    </>
  );
  return <p class={`sp-outcome-line sp-${entry.outcome}`}>{entry.struck ? <s>{line}</s> : line}</p>;
}

export function OutcomeActions({ entry }: { entry: Entry }) {
  const view = useView();
  const sheet = entry.kind === "outcome" ? sheetOf(view, entry.character) : undefined;
  const warning = sheet?.hidden ? `This also shows ${sheet.name} to everyone.` : undefined;
  return (
    <>
      <CommandButton offer={view.offerOn("outcome.reveal", entry)} look="quiet" icon={Eye} confirm={warning} />
      <VoidButton entry={entry} />
    </>
  );
}
