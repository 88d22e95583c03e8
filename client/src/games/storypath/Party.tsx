import { EyeOff, Mountain, PenLine, Plus, Swords } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import type { Sheet, SheetGlimpse } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { Slot } from "../../table/Slot";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { Dots, SheetFace, SheetOpener } from "./Sheet";
import { SheetEditor } from "./SheetEditor";
import { cast, sheetsIn } from "./sheets";

const KINDS = [
  ["full", "Build my own", "A new character", PenLine],
  ["quick", "Quick character", "A quick character", Swords],
  ["set_piece", "Set piece", "A set piece", Mountain],
] as const;

function ReadyMade({ sheet, colour, close }: { sheet: Sheet; colour: number; close?(): void }) {
  const view = useView();
  const best = Object.entries(sheet.skills).sort(([, a], [, b]) => b - a);
  const taken = sheetsIn(view).find(({ name }) => name === sheet.name);
  const take = (
    <Do
      look={taken ? undefined : "primary"}
      offer={view.offer("character.adopt")}
      fields={{ ready_made: sheet.id }}
      label={`Play ${sheet.name}`}
      onDone={close}
    >
      Play
    </Do>
  );
  const whole = () => (
    <>
      <p class="serif">{sheet.concept}</p>
      <SheetFace sheet={sheet} />
      <div class="sp-foot row end">{take}</div>
    </>
  );
  return (
    <li class={`sp-ready seat-${colour}`}>
      <h3>{sheet.name}</h3>
      <p class="soft">{sheet.concept}</p>
      <div>
        {best.slice(0, 3).map(([skill, dots]) => (
          <div key={skill} class="row spread tight">
            {skill} <Dots value={dots} />
          </div>
        ))}
      </div>
      <div class="row">
        {take}
        <Opener look="quiet" wide opens={sheet.name} label={`Read about ${sheet.name}`} body={whole}>
          Read
        </Opener>
        {taken && <span class="hint one-line">{view.seat(taken.seat)?.name ?? "Someone"} has one</span>}
      </div>
    </li>
  );
}

/** The ways to get a character. */
export function ReadyMades({ close }: { close?(): void }) {
  const { gm } = useView();
  const shelf = useQuery({ type: "sheet.ready_made" });
  const [kind, setKind] = useState<Sheet["kind"]>();
  if (kind) return <SheetEditor kind={kind} close={close ?? (() => setKind(undefined))} />;
  const others = (
    <div class="row">
      {KINDS.slice(0, gm ? undefined : 1).map(([kind, words, title, icon]) =>
        close ? (
          <Button key={kind} icon={icon} onClick={() => setKind(kind)}>
            {words}
          </Button>
        ) : (
          <Opener key={kind} icon={icon} wide opens={title} body={(close) => <SheetEditor {...{ kind, close }} />}>
            {words}
          </Opener>
        ),
      )}
      <Slot name="PartyTools" close={close} />
    </div>
  );
  return (
    <>
      {gm && others}
      <ul class="sp-readies">
        {shelf?.sheets.map((sheet, at) => (
          <ReadyMade key={sheet.id} sheet={sheet} colour={at + 1} close={close} />
        ))}
      </ul>
      {!gm && others}
    </>
  );
}

function Member({ sheet }: { sheet: Sheet | SheetGlimpse }) {
  const player = useView().seat(sheet.seat)?.name;
  const marks = sheet.type === "character" ? sheet.counters.filter(({ value }) => value) : [];
  const under = [player ?? sheet.concept, ...marks.map(({ name, value }) => `${name} ${value}`)];
  const inside = (
    <>
      <Avatar seat={sheet.seat} subject={sheet.id} name={sheet.name} />
      <span class="grow sp-member-words">
        <span class="serif one-line">{sheet.name}</span>
        <span class="hint one-line">{under.filter(Boolean).join(" · ")}</span>
      </span>
      {sheet.type === "character" && sheet.hidden && (
        <span role="img" aria-label="hidden" title="Hidden from the players">
          <Icon of={EyeOff} />
        </span>
      )}
    </>
  );
  if (sheet.type !== "character") return <div class="person sp-member">{inside}</div>;
  return (
    <SheetOpener sheet={sheet} look="bare" class="person sp-member">
      {inside}
    </SheetOpener>
  );
}

export function Party() {
  const everyone = cast(useView());
  const groups = [
    ["Characters", everyone.filter(({ kind }) => kind === "full")],
    ["The Storyguide’s", everyone.filter(({ kind }) => kind !== "full")],
  ] as const;
  return (
    <section class="stack">
      {groups.map(
        ([title, sheets]) =>
          sheets.length > 0 && (
            <div key={title}>
              <h2 class="eyebrow">{title}</h2>
              <ul class="people">
                {sheets.map((sheet) => (
                  <li key={sheet.id}>
                    <Member sheet={sheet} />
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
      <Opener icon={Plus} wide opens="Add a character" body={(close) => <ReadyMades close={close} />}>
        Add a character
      </Opener>
    </section>
  );
}
