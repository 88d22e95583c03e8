import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { LiveStepper } from "../../controls/LiveStepper";
import { capital, counted } from "../../games/wording";
import type { Pair, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { NO_PAIR } from "../actions/terms/terms";
import { useKit } from "../kit";
import { trickPrice, whenWords } from "../wording";
import { Arts } from "./Arts";
import { Edges, Gear, hasStory, Story } from "./details/Details";
import { Parts } from "./Parts";
import { Dots, RatingName, Ratings } from "./Ratings";
import { TraitLine, TraitSection } from "./TraitSection";

interface RatedProps {
  name: string;
  hint?: string;
  ofPath?: boolean;
  picked: boolean;
  onPick?: () => void;
  children: ComponentChildren;
}

function Rated({ name, hint, ofPath, picked, onPick, children }: RatedProps) {
  const inside = (
    <>
      <RatingName name={name} ofPath={ofPath} /> {children}
      {hint && <span class="hint">{hint}</span>}
    </>
  );
  if (!onPick) return <div class="sp-rated">{inside}</div>;
  return (
    <Button look="bare" class="sp-rated" title={hint} pressed={picked} onClick={onPick}>
      {inside}
    </Button>
  );
}

function Stats({ sheet, editable }: { sheet: Sheet; editable: boolean }) {
  const { curse_dice_limits: limits } = useKit();
  const cursed = useView().one("storypath_rules").curse_dice && sheet.kind === "full";
  const mostCursed = limits[sheet.entanglement] ?? 0;
  const figures = [
    ["Defense", sheet.defense],
    ["Integrity", sheet.integrity],
    ...(cursed ? [["Entanglement", sheet.entanglement]] : []),
    ...(cursed && !editable ? [[`Curse dice, of ${mostCursed}`, sheet.curse_dice]] : []),
    ...(editable ? [] : sheet.counters.map(({ name, value, most }) => [`${name}, of ${most}`, value])),
  ];
  return (
    <div class="row sp-stats">
      {figures.map(([name, value]) => (
        <p key={name} class="field">
          <span class="field-label">{name}</span> <b class="serif">{value}</b>
        </p>
      ))}
      {editable && cursed && (
        <LiveStepper
          label={`Curse dice, of ${mostCursed}`}
          min={0}
          max={mostCursed}
          value={sheet.curse_dice}
          command={(curse_dice_by) => ({ type: "character.edit", character: sheet.id, curse_dice_by })}
        />
      )}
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
  /** An Art was used, or a Contact called on. */
  onArt?: () => void;
}

function Abilities({ sheet, pair = NO_PAIR, onPick, onArt }: FaceProps) {
  const view = useView();
  const { holds } = useKit();
  const picking = (part: Partial<Pair>) => onPick && (() => onPick({ ...pair, ...part }));
  const when = (skill: string) => whenWords(sheet, skill);
  return (
    <>
      {holds[sheet.kind]?.includes("attributes") && (
        <Ratings sheet={sheet}>
          {({ name, hint, ofPath, value, max, part }) => {
            const picked = "skill" in part ? part.skill === pair.skill : part.attribute === pair.attribute;
            // A pool needs no Skill, so a second tap deselects it.
            const onPick = picking(picked && "skill" in part ? { skill: "" } : part);
            return (
              <Rated key={name} {...{ name, hint, ofPath, picked, onPick }}>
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
            {sheet.pools.map(({ name: pool, dice, covers }) => (
              <Rated
                key={pool}
                name={pool}
                hint={covers && (covers.join(", ") || "Everything else")}
                picked={pair.pool === pool}
                onPick={picking({ pool })}
              >
                <span class="sp-rating">{counted(dice, "die", "dice")}</span>
              </Rated>
            ))}
          </div>
        </section>
      )}
      <Stats sheet={sheet} editable={Boolean(view.offer("character.edit", { character: sheet.id }))} />
      <div class="sp-traits">
        <Arts title="Arts" sheet={sheet} onDone={onArt} />
        <Edges sheet={sheet} />
        <TraitSection title="Enhancements">
          {sheet.enhancements.map(({ name, value, skill }) => (
            <TraitLine key={name} name={name} figure={`+${value}`} text={when(skill)} />
          ))}
        </TraitSection>
        <TraitSection title="Double 9s">
          {sheet.double_nines.map(({ name, skill }) => (
            <TraitLine key={name} name={name} text={when(skill)} />
          ))}
        </TraitSection>
        <TraitSection title="Advantages">
          {sheet.advantages.map(({ name, arena, value, stacks }) => (
            <TraitLine key={name} name={name} figure={`${capital(arena)} ${value}${stacks ? ", stacks" : ""}`} />
          ))}
        </TraitSection>
        <TraitSection title="Tricks">
          {sheet.tricks.map((trick) => (
            <TraitLine
              key={trick.name}
              name={trick.name}
              figure={`${trickPrice(trick)} ${(trick.most ?? trick.cost) > 1 ? "hits" : "hit"}`}
              text={trick.text}
            />
          ))}
        </TraitSection>
      </div>
    </>
  );
}

interface SheetProps extends FaceProps {
  /** Otherwise a sheet with equipment or a story is read a part at a time. */
  whole?: boolean;
  /** What follows the sheet, given whether its dots are in sight. */
  children?(rolling: boolean): ComponentChildren;
}

/** A sheet as it is read and printed. With `onPick`, its dots build a pool. */
export function SheetView({ whole, children, ...face }: SheetProps) {
  const { sheet, onArt } = face;
  const editable = Boolean(useView().offer("character.edit", { character: sheet.id }));
  const [picked, pick] = useState("Abilities");
  const parts = ["Abilities", sheet.equipment.length > 0 && "Equipment", hasStory(sheet) && "Story"].filter(
    (part) => part !== false,
  );
  const split = !whole && parts.length > 1;
  const shown = parts.includes(picked) ? picked : "Abilities";
  const storyPart = hasStory(sheet) ? "Story" : "Abilities";
  const elsewhere = (part: string) => split && part !== shown && "sp-elsewhere";
  return (
    <>
      <div class="stack sp-sheet">
        {split && (
          <Parts label="Part of the sheet" options={parts.map((part) => [part, part])} value={shown} onPick={pick} />
        )}
        <div class={classes("stack", elsewhere("Abilities"))}>
          <Abilities {...face} />
        </div>
        <div class={classes("sp-traits sp-gear", elsewhere("Equipment"))}>
          <Gear sheet={sheet} editable={editable} />
        </div>
        <div class={classes("sp-traits", elsewhere(storyPart))}>
          <Story sheet={sheet} editable={editable} onRoll={onArt} />
        </div>
        {sheet.notes && <p class={classes("prose serif sp-notes", elsewhere(storyPart))}>{sheet.notes}</p>}
      </div>
      {children?.(shown === "Abilities")}
    </>
  );
}
