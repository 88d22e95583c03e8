import { Choice, Group, Switch } from "../../../controls/Fields";
import { capital } from "../../../games/wording";
import type { Against, Sheet } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { useKit } from "../../kit";
import { sheetOf, visibleCharacters } from "../../sheets/sheets";
import { PairFields } from "./PairFields";
import { NO_PAIR, type TermProps, type Terms } from "./terms";

/** A source of Advantage belongs to one arena. */
const BEST_SOURCES = { advantage: "", opponent_advantage: "" };

interface SourceProps {
  sheet: Sheet | undefined;
  arena: Against["arena"];
  value: string | undefined;
  onPick(name: string): void;
}

function SourceField({ sheet, arena, value = "", onPick }: SourceProps) {
  const sources = sheet?.advantages.filter((source) => source.arena === arena && !source.stacks) ?? [];
  if (sources.length < 2) return null;
  const options = sources.map(({ name, value }) => [name, `${name} ${value}`] as const);
  return <Choice label={`${sheet?.name} uses`} options={[["", "The best"], ...options]} {...{ value, onPick }} />;
}

interface AgainstProps extends TermProps<Terms> {
  actors: readonly Sheet[];
  /** A resisting roll needs a call, as it comes first. */
  calling?: boolean;
}

export function AgainstFields({ terms: { against, difficulty }, change, actors, calling }: AgainstProps) {
  const view = useView();
  const kit = useKit();
  const others = visibleCharacters(view).filter(({ id }) => !actors.some((actor) => actor.id === id));
  const opponent = view.gm ? sheetOf(view, against?.opponent) : undefined;
  const set = (part: Partial<Against>) => against && change({ against: { ...against, ...part } });
  const rule = against?.contest && kit.contests[against.contest];
  const rollers = optionsOf(view.offer("action.call"), "characters");
  const resist = opponent?.pools.length ? NO_PAIR : { ...NO_PAIR, attribute: "resolve" as const };
  if (!others.length) return null;
  return (
    <>
      <Choice
        label="Against"
        options={others.toReversed().map(({ id, name }) => [id, name] as const)}
        value={against?.opponent ?? ""}
        onPick={(id) =>
          change({
            difficulty: difficulty ?? kit.difficulty,
            against: id === against?.opponent ? null : { opponent: id, contest: "against" },
          })
        }
      />
      {against && (
        <Choice<Against["contest"]>
          label="How"
          options={[
            ["against", "At a set difficulty"],
            ["attack", "An attack, against Defense"],
            ["opposed", "Opposed"],
          ]}
          value={against.contest}
          onPick={(contest) => set({ contest, resist: null, ...BEST_SOURCES })}
        />
      )}
      {against && !rule?.arena && (
        <Choice
          label="Compare Advantage in"
          options={kit.arenas.map((arena) => [arena, capital(arena)] as const)}
          value={against.arena ?? []}
          onPick={(arena) => set({ arena: arena === against.arena ? null : arena, ...BEST_SOURCES })}
        />
      )}
      <SourceField
        sheet={actors.length === 1 ? actors[0] : undefined}
        arena={rule?.arena ?? against?.arena}
        value={against?.advantage}
        onPick={(advantage) => set({ advantage })}
      />
      <SourceField
        sheet={opponent}
        arena={rule?.opponent_arena ?? against?.arena}
        value={against?.opponent_advantage}
        onPick={(opponent_advantage) => set({ opponent_advantage })}
      />
      {calling && rule?.resistible && opponent && rollers.includes(opponent.id) && (
        <Switch
          label={`${opponent.name} rolls to resist`}
          hint={`Otherwise their Integrity, ${opponent.integrity}, is the difficulty.`}
          on={Boolean(against?.resist)}
          onChange={(on) => set({ resist: on ? resist : null })}
        />
      )}
      {opponent && against?.resist && (
        <Group label="They resist with">
          <PairFields sheets={[opponent]} pair={against.resist} onChange={(resist) => set({ resist })} />
        </Group>
      )}
    </>
  );
}
