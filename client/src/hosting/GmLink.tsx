import { KeyRound } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Link } from "../controls/Link";
import { base } from "../room/address";
import type { KnownRoom } from "../room/knownRooms";

/** The link that restores the GM's seat. It is hidden at first, so that nobody mistakes it for the invitation. */
export function GmLink({ seat, masked }: { seat: KnownRoom; masked?: boolean }) {
  const [shown, setShown] = useState(false);
  if (shown) return <Link label="Your own link" url={`${base}t/${seat.room}#${seat.token}`} masked={masked} />;
  return (
    <div class="row">
      <Button icon={KeyRound} onClick={() => setShown(true)}>
        Show my own link
      </Button>
    </div>
  );
}
