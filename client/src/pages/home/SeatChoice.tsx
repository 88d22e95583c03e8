import { Button } from "../../controls/Button";
import type { KnownRoom } from "../../room/knownRooms";
import { GmSeatWarning } from "./GmSeatWarning";

interface SeatChoiceProps {
  current: KnownRoom;
  linked: KnownRoom;
  choose(seat: KnownRoom): void;
}

/** A browser keeps one seat a room, so a GM who tries a player's link would otherwise lose their own. */
export function SeatChoice({ current, linked, choose }: SeatChoiceProps) {
  return (
    <main class="narrow-page stack">
      <h1>You are already seated here</h1>
      <p class="soft">
        This browser sits at “{current.title}” as {current.name}. If you use the link, it forgets that seat. To have
        both, open the link in a private window.
      </p>
      {current.gm !== false && <GmSeatWarning seat={current} />}
      <div class="row">
        <Button look="primary" onClick={() => choose(current)}>
          Stay as {current.name}
        </Button>
        <Button onClick={() => choose(linked)}>Use the link</Button>
      </div>
    </main>
  );
}
