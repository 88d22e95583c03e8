import { Button } from "../../controls/Button";
import type { KnownRoom } from "../../room/known";
import { LosingGmSeat } from "./LosingGmSeat";

/** A browser keeps one seat a room, so a GM who tries a player's link would otherwise lose their own. */
export function OtherSeat({
  held,
  linked,
  choose,
}: {
  held: KnownRoom;
  linked: KnownRoom;
  choose(seat: KnownRoom): void;
}) {
  return (
    <main class="door stack">
      <h1>You are already seated here</h1>
      <p class="soft">
        This browser sits at “{held.title}” as {held.name}. If you use the link, it forgets that seat. To have both,
        open the link in a private window.
      </p>
      {held.gm !== false && <LosingGmSeat seat={held} />}
      <div class="row">
        <Button look="primary" onClick={() => choose(held)}>
          Stay as {held.name}
        </Button>
        <Button onClick={() => choose(linked)}>Use the link</Button>
      </div>
    </main>
  );
}
