import { Eye, Plus } from "lucide";
import { CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import type { Sheet, SheetGlimpse } from "../../protocol";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { NewCharacter } from "./NewCharacter";
import { SheetButton } from "./OpenSheet";
import { revealing, visibleCharacters } from "./sheets";

function Member({ sheet }: { sheet: Sheet | SheetGlimpse }) {
  const player = useView().seat(sheet.seat)?.name;
  const marks = sheet.type === "character" ? sheet.counters.filter(({ value }) => value) : [];
  const hidden = sheet.type === "character" && sheet.hidden;
  const under = [hidden && "Hidden", player ?? sheet.concept, ...marks.map(({ name, value }) => `${name} ${value}`)];
  const inside = (
    <>
      <Avatar seat={sheet.seat} subject={sheet.id} name={sheet.name} />
      <span class="grow sp-member-words">
        <span class="serif one-line">{sheet.name}</span>
        <span class="hint one-line">{under.filter(Boolean).join(" · ")}</span>
      </span>
    </>
  );
  if (sheet.type !== "character") return <div class="list-row person sp-member">{inside}</div>;
  return (
    <div class="row">
      <SheetButton sheet={sheet} look="bare" class="list-row person sp-member grow">
        {inside}
      </SheetButton>
      {sheet.hidden && (
        <CommandButton
          command={revealing(sheet)}
          icon={Eye}
          label={`Reveal ${sheet.name}`}
          title="Hidden from the players"
        >
          Reveal
        </CommandButton>
      )}
    </div>
  );
}

export function Party() {
  const everyone = visibleCharacters(useView());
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
      <PanelButton icon={Plus} wide opens="Add a character" body={(close) => <NewCharacter close={close} />}>
        Add a character
      </PanelButton>
    </section>
  );
}
