import { pictureUrl } from "../room/address";
import { useView } from "../room/hooks";
import type { View } from "../room/view";
import "./avatar.css";

/** The class that sets --seat to a seat's colour. With no seat it is the GM's. */
export function seatColour(view: View, seat: string | null | undefined): string {
  const found = seat ? view.seat(seat) : view.all("seat").find(({ gm }) => gm);
  return found ? `seat-${found.colour}` : "";
}

export function initial(name: string): string {
  return ([...name.trim().replace(/^the\s+/i, "")][0] ?? "?").toUpperCase();
}

interface Props {
  /** Whose colour it wears. */
  seat: string | null | undefined;
  /** A character or Extra to show instead of the person, with its `name`. */
  subject?: string | null;
  name?: string | null;
}

/** A portrait, or else an initial. It is --avatar across. */
export function Avatar({ seat, subject, name }: Props) {
  const view = useView();
  const picture = view.find("portrait", subject ?? seat ?? null)?.picture;
  return (
    <span class={`avatar ${seatColour(view, seat)}`} aria-hidden="true">
      {picture ? <img src={pictureUrl(picture)} alt="" /> : initial(name ?? view.seat(seat)?.name ?? "")}
    </span>
  );
}
