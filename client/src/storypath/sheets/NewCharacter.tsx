import { ListChecks, Mountain, PenLine, Swords } from "lucide";
import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Choice } from "../../controls/Fields";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import type { Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { Slot } from "../../table/Slot";
import { Emblem } from "../../ui/art/Emblem";
import { useKit } from "../kit";
import { Dots } from "./Ratings";
import { takenAsFree } from "./SameCharacter";
import { sheetsIn } from "./sheets";

const Builder = lazy(async () => (await import("./builder/Builder")).Builder);
const SheetEditor = lazy(async () => (await import("./SheetEditor")).SheetEditor);
const SheetView = lazy(async () => (await import("./SheetView")).SheetView);
const SHOWN_SKILLS = 3;

interface Props {
  /** Whom it is for, if not this seat. */
  seat?: string;
  close?(): void;
}

function ReadyMade({ sheet, emblem, colour, seat, close }: Props & { sheet: Sheet; emblem?: string; colour: number }) {
  const view = useView();
  const { max } = useKit().bounds.skill;
  const best = Object.entries(sheet.skills).sort(([, a], [, b]) => b - a);
  const taken = sheetsIn(view).find(({ name }) => name === sheet.name);
  const player = view.seat(seat)?.name;
  const take = (
    <CommandButton
      look={taken ? undefined : "primary"}
      offer={view.offer("character.adopt")}
      fields={{ ready_made: sheet.id, seat, injury_counter: !view.one("fight_rules").enabled }}
      label={player ? `Give to ${player}: ${sheet.name}` : `Play ${sheet.name}`}
      onDone={({ character }) => {
        if (!taken && !view.gm) takenAsFree.emit({ character: String(character), name: sheet.name });
        close?.();
      }}
    >
      <span class="one-line">{player ? `Give to ${player}` : "Play"}</span>
    </CommandButton>
  );
  const whole = () => (
    <>
      <p class="serif">{sheet.concept}</p>
      <SheetView sheet={sheet} />
      <div class="sp-footer row end">{take}</div>
    </>
  );
  return (
    <li class={`sp-ready-made panel seat-${colour}`}>
      <h3 class="row tight">
        {emblem && <Emblem name={emblem} />}
        {sheet.name}
      </h3>
      <p class="soft">{sheet.concept}</p>
      <div>
        {best.slice(0, SHOWN_SKILLS).map(([skill, dots]) => (
          <div key={skill} class="row spread tight">
            {skill} <Dots value={dots} of={max} />
          </div>
        ))}
      </div>
      <div class="row">
        {take}
        <PanelButton look="quiet" wide opens={sheet.name} label={`Read about ${sheet.name}`} body={whole}>
          Read
        </PanelButton>
        {taken && <span class="hint one-line">{view.seat(taken.seat)?.name ?? "Someone"} has one</span>}
      </div>
    </li>
  );
}

function Builders({ seat, close }: Props) {
  const view = useView();
  const { blanks } = useKit();
  const player = view.seat(seat)?.name;
  const kinds = [
    [
      "full",
      player ? `Build for ${player}` : "Build my own",
      `A new character${player ? ` for ${player}` : ""}`,
      PenLine,
    ],
    ["quick", "Quick character", "A quick character", Swords],
    ["set_piece", "Set piece", "A set piece", Mountain],
  ] as const;
  const full = view.offer("character.create", { kind: "full" });
  const guided = (blank: Sheet, seat?: string) => (done: () => void) => (
    <Builder blank={blank} seat={seat} close={close ?? done} />
  );
  return (
    <div class="row">
      {full && blanks.full && (
        <PanelButton icon={ListChecks} wide opens={kinds[0][2]} body={guided(blanks.full, full.fields.seat && seat)}>
          Build step by step
        </PanelButton>
      )}
      {kinds.map(([kind, words, title, icon]) => {
        const blank = blanks[kind];
        const offer = view.offer("character.create", { kind });
        if (!blank || !offer) return null;
        const body = (done: () => void) => (
          <SheetEditor sheet={blank} seat={offer.fields.seat && seat} close={close ?? done} />
        );
        return (
          <PanelButton key={kind} icon={icon} wide opens={title} body={body}>
            {words}
          </PanelButton>
        );
      })}
      <Slot name="PartyTools" close={close} />
    </div>
  );
}

/** The ways to get a character. */
export function NewCharacter({ close }: { close?(): void }) {
  const view = useView();
  // An adventure brings its own ready-made characters, which the kit may have been fetched without.
  const [kit, ids] = [useKit(), optionsOf(view.offer("character.adopt"), "ready_made")];
  const stale = ids.some((id) => !(id in kit.characters));
  const { characters, emblems } = useQuery(stale ? { type: "storypath.kit" } : null, ids) ?? kit;
  const choices = Object.values(characters).filter(({ id }) => ids.length === 0 || ids.includes(id));
  const [picked, pick] = useState(view.you.seat);
  const seats = view.all("seat").filter(({ id }) => optionsOf(view.offer("character.adopt"), "seat").includes(id));
  const seat = seats.find(({ id }) => id === picked && id !== view.you.seat)?.id;
  const builders = <Builders seat={seat} close={close} />;
  return (
    <>
      {seats.length > 1 && (
        <Choice
          label="Who will play them"
          options={seats.map(({ id, name }) => [id, id === view.you.seat ? "I will" : name] as const)}
          value={seat ?? view.you.seat}
          onPick={pick}
        />
      )}
      {view.gm && builders}
      <ul class="sp-ready-mades tiles">
        {choices.map((sheet, at) => (
          <ReadyMade
            key={sheet.id}
            sheet={sheet}
            emblem={emblems[sheet.id]}
            colour={at + 1}
            seat={seat}
            close={close}
          />
        ))}
      </ul>
      {!view.gm && builders}
    </>
  );
}

/** What a player with no character sees first. */
export function FirstCharacter() {
  return (
    <section class="stack" aria-label="Choose a character">
      <h2>Who will you be?</h2>
      <NewCharacter />
    </section>
  );
}
