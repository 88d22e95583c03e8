import { useId } from "preact/hooks";
import { Stepper, Switch, Text } from "../../../controls/Fields";
import { useDraft } from "../../../controls/useDraft";
import type { Sheet } from "../../../protocol";
import { classes } from "../../../ui/look";
import { DraftForm } from "../DraftForm";
import { useKit } from "../kit";
import { type Rating, Ratings } from "./Ratings";
import { TraitLists } from "./TraitLists";

type Changes = Partial<Omit<Sheet, "type" | "id" | "seat" | "kind">>;

function DotsField({ name, hint, min, max, value, onChange }: Rating & { onChange(value: number): void }) {
  const group = useId();
  return (
    <div class="sp-rated" role="radiogroup" aria-label={name}>
      <span class="sp-rated-name">{name}</span>
      <span class="sp-dots sp-tappable">
        {Array.from({ length: max - min + 1 }, (_, at) => min + at).map((dots) => (
          <input
            key={dots}
            type="radio"
            name={group}
            aria-label={`${name} ${dots}`}
            class={classes(dots === 0 ? "sp-none" : dots <= value && "sp-on")}
            checked={dots === value}
            onChange={() => onChange(dots)}
          />
        ))}
      </span>
      {hint && <span class="hint">{hint}</span>}
    </div>
  );
}

interface Props {
  /** A blank, to make a new one. */
  sheet: Sheet;
  /** Who is to play a new one, if not its maker. */
  seat?: string;
  close(): void;
}

/** Makes a sheet, or changes one. Only what was changed is sent, so another's change to the rest survives. */
export function SheetEditor({ sheet, seat, close }: Props) {
  const { bounds, holds } = useKit();
  const { id, kind } = sheet;
  const [changes, setChanges] = useDraft<Changes>(`sheet:${id || kind}`, {});
  const now: Sheet = {
    ...sheet,
    ...changes,
    attributes: { ...sheet.attributes, ...changes.attributes },
    skills: { ...sheet.skills, ...changes.skills },
  };
  const change = (part: Changes) => setChanges({ ...changes, ...part });
  function rate({ part }: Rating, dots: number) {
    if ("skill" in part) change({ skills: { ...changes.skills, [part.skill]: dots } });
    else change({ attributes: { ...changes.attributes, [part.attribute]: dots } });
  }
  function leave() {
    setChanges(null);
    close();
  }
  const target = id
    ? ({ type: "character.edit", character: id } as const)
    : ({ type: "character.create", kind, seat } as const);
  return (
    <DraftForm class="stack sp-sheet sp-editor" command={{ ...target, ...changes }} onDone={leave}>
      <div class="sp-columns">
        <Text label="Name" required focus max={bounds.name.max} value={now.name} onInput={(name) => change({ name })} />
        <Text
          label="Concept"
          placeholder="In a line"
          max={bounds.phrase.max}
          value={now.concept}
          onInput={(concept) => change({ concept })}
        />
      </div>
      {holds[kind]?.includes("attributes") && (
        <Ratings attributes={now.attributes} skills={now.skills}>
          {(rating) => <DotsField key={rating.name} {...rating} onChange={(dots) => rate(rating, dots)} />}
        </Ratings>
      )}
      <div class="row sp-standing">
        <Stepper
          label="Defense"
          {...bounds.difficulty}
          value={now.defense}
          onChange={(defense) => change({ defense })}
        />
        <Stepper
          label="Integrity"
          {...bounds.difficulty}
          value={now.integrity}
          onChange={(integrity) => change({ integrity })}
        />
      </div>
      <h3 class="sp-rule">Traits</h3>
      <TraitLists sheet={now} change={change} />
      <Text label="Notes" rows={2} max={bounds.prose.max} value={now.notes} onInput={(notes) => change({ notes })} />
      {holds[kind]?.includes("hidden") && (
        <Switch
          label="Hidden"
          hint="Players do not know of it until it takes part in an open roll. They never see its numbers."
          on={now.hidden}
          onChange={(hidden) => change({ hidden })}
        />
      )}
    </DraftForm>
  );
}
