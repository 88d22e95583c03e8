import { pictureUrl } from "../../room/address";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Emblem } from "../art/Emblem";
import { cropStyle } from "./crop";
import "./avatar.css";

const COLOURS = 12;
let known: { from: readonly unknown[]; colours: Map<string, number> } | undefined;

/**
 * Colours for characters other than each player's first, which uses the seat's. They prefer colours that no seat
 * has. Only public characters count, so that all screens agree.
 */
function characterColours(view: View): Map<string, number> {
  const from = [view.all("seat"), view.all("character"), view.all("character_glimpse")] as const;
  if (known?.from.every((list, at) => list === from[at])) return known.colours;
  const [seats, characters, glimpses] = from;
  const palette = Array.from({ length: COLOURS }, (_, place) => COLOURS - 1 - place);
  const spare = palette.filter((colour) => !seats.some((seat) => seat.colour === colour));
  // New seats take colours from the start of the palette, so these come from its end.
  const free = [...spare, ...palette.filter((colour) => !spare.includes(colour))];
  const unusedSeatColours = new Set(seats.filter(({ gm }) => !gm).map(({ id }) => id));
  const colours = new Map<string, number>();
  for (const character of [...characters, ...glimpses]) {
    if ("kind" in character && character.kind !== "full") continue;
    if (!unusedSeatColours.delete(character.seat ?? "")) colours.set(character.id, free[colours.size % COLOURS] ?? 0);
  }
  known = { from, colours };
  return colours;
}

/** The class that sets --seat to a seat's colour, or to that of its `character`. With no seat it is the GM's. */
export function seatColour(view: View, seat: string | null | undefined, character?: string | null): string {
  const own = character ? characterColours(view).get(character) : undefined;
  if (own !== undefined) return `seat-${own}`;
  const found = seat ? view.seat(seat) : view.all("seat").find(({ gm }) => gm);
  return found ? `seat-${found.colour}` : "";
}

export function initial(name: string): string {
  return ([...name.trim().replace(/^the\s+/i, "")][0] ?? "?").toUpperCase();
}

interface Props {
  /** The seat whose colour it has. */
  seat: string | null | undefined;
  /** A character or Extra to show instead of the person, with its `name`. */
  subject?: string | null;
  name?: string | null;
}

/** A portrait, or else an emblem, or else an initial. It is --avatar across. */
export function Avatar({ seat, subject, name }: Props) {
  const view = useView();
  const portrait = view.find("portrait", subject ?? seat ?? null);
  const emblem = view.find("emblem", subject ?? seat ?? null);
  const letter = initial(name ?? view.seat(seat)?.name ?? "");
  const sign = emblem ? <Emblem name={emblem.icon}>{letter}</Emblem> : letter;
  return (
    <span class={`avatar ${seatColour(view, seat, subject)}`} aria-hidden="true">
      {portrait?.picture ? <img src={pictureUrl(portrait.picture)} alt="" style={cropStyle(portrait.crop)} /> : sign}
    </span>
  );
}
