import { Button } from "../../controls/Button";
import type { HitOdds } from "../../protocol";
import { useView } from "../../room/hooks";
import { effectWords } from "./wording";
import "./fights.css";

export type Switches = Record<string, boolean>;

/** The documents, besides the sheet, that a character's modifiers come from. Odds are asked again when they change. */
export function useCondition(character: string) {
  const { documents } = useView();
  return [documents[`harm:${character}`], documents[`statuses:${character}`]];
}

interface Props {
  odds: HitOdds | undefined;
  /** Also those from the sheet's list of Enhancements, which some forms show by themselves. */
  all?: boolean;
  switches: Switches | undefined;
  onChange(switches: Switches): void;
}

/** A switch for each injury, status or piece of equipment that could change a roll. Those that apply come first. */
export function Modifiers({ odds, all, switches = {}, onChange }: Props) {
  const usual = ({ source, on }: { source: string; on: boolean }) => Number(source in switches ? !on : on);
  const modifiers = (odds?.modifiers ?? []).filter(({ kind }) => all || kind !== "sheet");
  return (
    <>
      {modifiers
        .sort((a, b) => usual(b) - usual(a))
        .map((modifier) => {
          const { source, on } = modifier;
          const { [source]: switched, ...others } = switches;
          return (
            <Button
              key={source}
              pressed={switched ?? on}
              onClick={() => onChange(switched === undefined ? { ...switches, [source]: !on } : others)}
            >
              {source} <span class="soft">{effectWords(modifier)}</span>
            </Button>
          );
        })}
    </>
  );
}
