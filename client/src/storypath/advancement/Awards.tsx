import { useLayoutEffect, useState } from "preact/hooks";
import { Stepper, Switch, toggled } from "../../controls/Fields";
import type { Award, Earning, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { useKit } from "../kit";
import { sheetsIn } from "../sheets/sheets";
import "./advancement.css";

type Overrules = Partial<Omit<Award, "character">>;

function Character({ sheet, now, change }: { sheet: Sheet; now: Earning; change(part: Overrules): void }) {
  const { experience } = useView().one("advancement_rules");
  const { price } = useKit().bounds;
  return (
    <section class="sp-award" aria-label={sheet.name}>
      <div class="row tight sp-award-head">
        <Avatar seat={sheet.seat} subject={sheet.id} name={sheet.name} />
        <h4 class="grow serif clamped">{sheet.name}</h4>
        {experience && (
          <output class="sp-experience hint">
            <b class="serif">+{now.experience}</b> experience
          </output>
        )}
      </div>
      {sheet.aspirations.map(({ name, long_term }) => (
        <label key={name} class="list-row sp-check">
          <input
            type="checkbox"
            checked={now.fulfilled.includes(name)}
            onChange={() => change({ fulfilled: toggled(now.fulfilled, name) })}
          />
          <span class="grow">
            {name} {long_term && <span class="sp-rating">Long-term</span>}
          </span>
        </label>
      ))}
      {experience && (
        <details class="sp-more">
          <summary>{now.played ? "Adjust" : "Did not play. Adjust"}</summary>
          <Switch label="Played this session" on={now.played} onChange={(played) => change({ played })} />
          <Stepper label="Extra experience" {...price} value={now.bonus} onChange={(bonus) => change({ bonus })} />
        </details>
      )}
    </section>
  );
}

/** Storypath's part of End session: whose Aspirations came true, and what each character earns. */
export function Awards({ onChange }: { onChange(fields: object): void }) {
  const view = useView();
  const rules = view.one("advancement_rules");
  const [overrules, setOverrules] = useState<Record<string, Overrules>>({});
  const sheets = sheetsIn(view).filter(
    ({ kind, aspirations }) => kind === "full" && (rules.experience || aspirations.length),
  );
  // A player may reword an Aspiration, or put a character away, while this is open.
  const awards = sheets.flatMap(({ id, aspirations }) => {
    const given = overrules[id];
    const fulfilled = given?.fulfilled?.filter((name) => aspirations.some((each) => each.name === name));
    return given ? [{ ...given, fulfilled, character: id } as Award] : [];
  });
  const asked = JSON.stringify(awards);
  useLayoutEffect(() => onChange({ awards: JSON.parse(asked) }), [asked, onChange]);
  const earnings = useQuery({ type: "session.awards", awards }, [sheets, rules])?.earnings;
  if (!sheets.length) return null;
  const hopeful = sheets.some(({ aspirations }) => aspirations.length);
  return (
    <section class="stack">
      <h3>{hopeful ? "Which Aspirations came true?" : "Experience"}</h3>
      {sheets.map((sheet) => {
        const earning = earnings?.find(({ character }) => character === sheet.id);
        const change = (part: Overrules) =>
          setOverrules((all) => ({ ...all, [sheet.id]: { ...all[sheet.id], ...part } }));
        const now = { ...earning, ...overrules[sheet.id] } as Earning;
        return earning && <Character key={sheet.id} sheet={sheet} now={now} change={change} />;
      })}
    </section>
  );
}
