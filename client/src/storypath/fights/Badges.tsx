import type { Sheet } from "../../protocol";
import { useSettled } from "../../room/hooks";
import type { View } from "../../room/view";
import { Emblem } from "../../ui/art/Emblem";
import { classes } from "../../ui/classes";
import type { Subject } from "../../ui/people/subjects";
import { LOOKS } from "./wording";
import "./badges.css";

const MOST_BADGES = 3;
const MOST_BOXES = 13;

function sheetWithNumbers(view: View, id: string): Sheet | undefined {
  const found = view.find("character", id);
  return found && "injury_boxes" in found ? found : undefined;
}

const armourOf = ({ armour, equipment }: Sheet): number =>
  equipment.reduce((sum, { kind, equipped, value = 0 }) => sum + (kind === "armour" && equipped ? value : 0), armour);

/** How hurt a character is, in a word or two. */
export const harmWords = (view: View, id: string): string => {
  const harm = view.find("harm", id);
  return (!harm?.taken_out && harm?.level) || LOOKS[view.find("harm_look", id)?.look ?? "unhurt"];
};

/** Armour and injury boxes, for a viewer who sees the sheet. */
export function Boxes({ view, sheet }: { view: View; sheet: Sheet }) {
  const { armour = 0, injuries = 0 } = { ...view.find("harm", sheet.id) };
  const shields = Math.max(armour, armourOf(sheet));
  const boxes = (count: number, marked: number, kind: string) =>
    Array.from({ length: count }, (_, at) => (
      <span key={kind + at} class={classes("harm-box", kind, at < marked && "harm-marked")} />
    ));
  const injured = `${injuries} of ${sheet.injury_boxes} injury boxes`;
  return (
    <span class="harm-boxes" role="img" aria-label={shields ? `${injured}, ${armour} of ${shields} armour` : injured}>
      {boxes(shields, armour, "harm-armour")}
      {boxes(sheet.injury_boxes, injuries, "harm-injury")}
    </span>
  );
}

/** The boxes where this viewer may see them, and otherwise a bar that shows only how hurt the character looks. */
export function HarmMeter({ character }: { character: string }) {
  const view = useSettled();
  const sheet = sheetWithNumbers(view, character);
  if (sheet && sheet.injury_boxes + armourOf(sheet) <= MOST_BOXES) return <Boxes view={view} sheet={sheet} />;
  const look = view.find("harm_look", character)?.look ?? "unhurt";
  return <span class={`harm-bar harm-${look}`} role="img" aria-label={LOOKS[look]} />;
}

export function StatusBadges({ character }: { character: string }) {
  const held = useSettled().find("statuses", character)?.held ?? [];
  const shown = held.length > MOST_BADGES ? held.slice(0, MOST_BADGES - 1) : held;
  if (!held.length) return null;
  const names = held.map(({ name }) => name).join(", ");
  return (
    <span class="status-badges" role="img" aria-label={names} title={names}>
      {shown.map(({ name, emblem, enhancement }) => (
        <span key={name} class={classes("status-badge", Boolean(enhancement) && "status-good")}>
          {emblem ? <Emblem name={emblem} /> : [...name][0]}
        </span>
      ))}
      {shown !== held && <span class="status-badge">+{held.length - shown.length}</span>}
    </span>
  );
}

/** Nothing, until the character is hurt or has a status. */
export function CastBadges({ subject: { id } }: { subject: Subject }) {
  const view = useSettled();
  const hurt = view.find("harm_look", id);
  if (!hurt && !view.find("statuses", id)) return null;
  return (
    <span class="harm-badges">
      {hurt && <HarmMeter character={id} />}
      <StatusBadges character={id} />
    </span>
  );
}
