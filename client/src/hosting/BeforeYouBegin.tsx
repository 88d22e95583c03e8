import { BookOpen } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Link } from "../controls/Link";
import { useView } from "../room/hooks";
import { useServer } from "../room/server";
import { DocumentPanel } from "../table/frame/documents";
import { openPanel } from "../table/frame/navigation";
import { Icon } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { REACH } from "./Invite";
import { firstPageOf } from "./oneShot";
import { Pairing, SecondWindow, useWindowToken } from "./TvAndStream";

/** What the GM of a one-shot sees first: their notes, the TV and the invitation. */
export function BeforeYouBegin() {
  const view = useView();
  const server = useServer();
  const token = useWindowToken();
  const [reading, setReading] = useState(false);
  if (!server) return <p class="soft">Finding this server's address…</p>;
  const { on_air } = view.one("settings");
  const url = `${server.url}r/${view.one("keys").invite}`;
  const [icon, who] = REACH[server.reach];
  const paired = view.all("tv").some(({ id }) => id !== "windows");
  return (
    <div class="stack loose">
      <section class="stack">
        <p class="soft">The first scene is on the stage. Your notes tell the story, and teach the game as you go.</p>
        <Button look="primary" icon={BookOpen} onClick={() => setReading(true)}>
          Open your notes
        </Button>
      </section>
      <section class="stack">
        <h3>Put it on a TV, if you have one</h3>
        <Pairing server={server} />
        <p class={paired ? "soft" : "visually-hidden"} role="status">
          {paired && "The TV is paired."}
        </p>
        <SecondWindow token={token} />
      </section>
      <section class="stack">
        <h3>Invite the players</h3>
        <p class="soft">
          <Icon of={icon} /> {who}
        </p>
        <Link label="Invitation link" url={url} masked={on_air} />
        {server.reach !== "computer" && !on_air && <Qr text={url} label="QR code of the invitation" />}
        <Button look="quiet" onClick={() => openPanel("Invite")}>
          More about inviting
        </Button>
      </section>
      {reading && <DocumentPanel id={firstPageOf(view.room)} close={() => setReading(false)} />}
    </div>
  );
}
