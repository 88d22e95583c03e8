import type { ComponentChildren } from "preact";
import { Button } from "../../controls/Button";
import { LiveStepper } from "../../controls/LiveStepper";
import { capital, counted } from "../../games/wording";
import type { Pair, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import { NO_PAIR } from "../actions/terms/terms";
import { useKit } from "../kit";
import { trickPrice, whenWords } from "../wording";
import { Arts } from "./Arts";
import { Dots, Ratings } from "./Ratings";

interface RatedProps {
  name: string;
  hint?: string;
  picked: boolean;
  onPick?: () => void;
  children: ComponentChildren;
}

function Rated({ name, hint, picked, onPick, children }: RatedProps) {
  const inside = (
    <>
      <span class="sp-rated-name">{name}</span> {children}
      {hint && <span class="hint">{hint}</span>}
    </>
  );
  if (!onPick) return <div class="sp-rated">{inside}</div>;
  return (
    <Button look="bare" class="sp-rated" pressed={picked} onClick={onPick}>
      {inside}
    </Button>
  );
}

function TraitSection({ title, lines }: { title: string; lines: readonly (readonly [string, string, string?])[] }) {
  if (!lines.length) return null;
  return (
    <section>
      <h3 class="sp-heading">{title}</h3>
      {lines.map(([name, figure, text]) => (
        <p key={name} class="sp-trait">
          <b>{name}</b> <span class="sp-rating">{figure}</span>
          {text && <span class="hint">{text}</span>}
        </p>
      ))}
    </section>
  );
}

function Stats({ sheet, editable }: { sheet: Sheet; editable: boolean }) {
  const figures = [
    ["Defense", sheet.defense],
    ["Integrity", sheet.integrity],
    ...(editable ? [] : sheet.counters.map(({ name, value, most }) => [`${name}, of ${most}`, value])),
  ];
  return (
    <div class="row sp-stats">
      {figures.map(([name, value]) => (
        <p key={name} class="field">
          <span class="field-label">{name}</span> <b class="serif">{value}</b>
        </p>
      ))}
      {editable &&
        sheet.counters.map((counter) => (
          <LiveStepper
            key={counter.name}
            label={`${counter.name}, of ${counter.most}`}
            min={0}
            max={counter.most}
            value={counter.value}
            command={(by) => ({ type: "character.edit", character: sheet.id, counters_by: { [counter.name]: by } })}
          />
        ))}
    </div>
  );
}

interface FaceProps {
  sheet: Sheet;
  pair?: Pair;
  onPick?: (pair: Pair) => void;
  onArt?: () => void;
}

/** A sheet as it is read and printed. With `onPick`, its dots build a pool. */
export function SheetView({ sheet, pair = NO_PAIR, onPick, onArt }: FaceProps) {
  const view = useView();
  const { holds } = useKit();
  const picking = (part: Partial<Pair>) => onPick && (() => onPick({ ...pair, ...part }));
  const when = (skill: string) => whenWords(sheet, skill);
  return (
    <div class="stack sp-sheet">
      {holds[sheet.kind]?.includes("attributes") && (
        <Ratings attributes={sheet.attributes} skills={sheet.skills}>
          {({ name, hint, value, max, part }) => {
            const picked = "skill" in part ? part.skill === pair.skill : part.attribute === pair.attribute;
            // A pool needs no Skill, so a second tap deselects it.
            const onPick = picking(picked && "skill" in part ? { skill: "" } : part);
            return (
              <Rated key={name} {...{ name, hint, picked, onPick }}>
                <Dots value={value} of={max} />
              </Rated>
            );
          }}
        </Ratings>
      )}
      {sheet.pools.length > 0 && (
        <section>
          <h3 class="sp-heading">Pools</h3>
          <div class="sp-skills">
            {sheet.pools.map(({ name: pool, dice }) => (
              <Rated key={pool} name={pool} picked={pair.pool === pool} onPick={picking({ pool })}>
                <span class="sp-rating">{counted(dice, "die", "dice")}</span>
              </Rated>
            ))}
          </div>
        </section>
      )}
      <Stats sheet={sheet} editable={Boolean(view.offer("character.edit", { character: sheet.id }))} />
      <div class="sp-traits">
        {sheet.arts.length > 0 && (
          <section>
            <h3 class="sp-heading">Arts</h3>
            <Arts sheet={sheet} onDone={onArt} />
          </section>
        )}
        <TraitSection
          title="Enhancements"
          lines={sheet.enhancements.map((e) => [e.name, `+${e.value}`, when(e.skill)])}
        />
        <TraitSection title="Double 9s" lines={sheet.double_nines.map(({ name, skill }) => [name, "", when(skill)])} />
        <TraitSection
          title="Advantages"
          lines={sheet.advantages.map((a) => [a.name, `${capital(a.arena)} ${a.value}${a.stacks ? ", stacks" : ""}`])}
        />
        <TraitSection
          title="Tricks"
          lines={sheet.tricks.map((t) => [
            t.name,
            `${trickPrice(t)} ${(t.most ?? t.cost) > 1 ? "hits" : "hit"}`,
            t.text,
          ])}
        />
      </div>
      {sheet.notes && <p class="prose serif sp-notes">{sheet.notes}</p>}
    </div>
  );
}
