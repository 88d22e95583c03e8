import { gmTitle } from "../../games";
import { GmLink } from "../../hosting/GmLink";
import type { KnownRoom } from "../../room/knownRooms";

/** Shown before this browser forgets a seat that nobody at the table could give back. */
export function GmSeatWarning({ seat }: { seat: KnownRoom }) {
  const title = gmTitle(seat.game ?? "");
  return (
    <div class="stack">
      <p role="alert">
        {seat.gm
          ? `You are this table’s only ${title}, and an invitation cannot give that seat back. Keep your own link first.`
          : `If you are this table’s ${title}, an invitation cannot give that seat back. Keep your own link first.`}
      </p>
      <GmLink seat={seat} />
    </div>
  );
}
