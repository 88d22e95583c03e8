import { Globe, Laptop, Wifi } from "lucide";
import { CommandButton } from "../controls/Button";
import { Choice } from "../controls/Fields";
import { Link } from "../controls/Link";
import { useCommand } from "../controls/useAction";
import { useRoom } from "../room/hooks";
import { useServer } from "../room/server";
import { Icon } from "../ui/Icon";
import { Qr } from "../ui/Qr";
import { GmLink } from "./GmLink";

export const REACH = {
  computer: [Laptop, "Only this computer can open it."],
  network: [Wifi, "Anyone on this Wi-Fi can open it."],
  anyone: [Globe, "Anyone with the link can open it."],
} as const;
const DOORS = {
  open: "Whoever has the link takes a seat at once.",
  knock: "You let each person in.",
  locked: "Nobody new gets in. Those who have a seat keep it, and can ask for it back.",
};

export function Invite() {
  const { view, connection } = useRoom();
  const server = useServer();
  const { send, refusal } = useCommand();
  const { door, on_air } = view.one("settings");
  if (!server) return <p class="soft">Finding this server's address…</p>;
  const url = `${server.url}r/${view.one("keys").invite}`;
  const [icon, who] = REACH[server.reach];
  return (
    <div class="stack loose">
      <div class="stack">
        {server.reach !== "computer" && !on_air && <Qr text={url} label="QR code of the invitation" />}
        <p class="serif large-text">
          <Icon of={icon} /> {who}
        </p>
        <Link label="Invitation link" url={url} masked={on_air} />
        {server.reach !== "anyone" && (
          <div class="panel stack">
            <p>
              {server.reach === "computer" ? "This link is no use to friends yet. " : ""}To widen it, stop the server
              and start it again. This room is kept.
            </p>
            <dl class="reach-options">
              {server.reach === "computer" && (
                <>
                  <dt>Friends on your Wi-Fi</dt>
                  <dd>
                    add <code>--lan</code>
                  </dd>
                </>
              )}
              <dt>Friends anywhere</dt>
              <dd>
                add <code>--tunnel</code>
              </dd>
            </dl>
          </div>
        )}
      </div>
      <section class="stack">
        <h3>Keep a way back to your own seat</h3>
        <p class="hint">
          A browser can forget you: Safari does after 7 days away. Save your own link somewhere private. Whoever opens
          it runs this table.
        </p>
        <GmLink seat={{ room: view.room, token: connection.token }} masked={on_air} />
      </section>
      <Choice<typeof door>
        label="The door"
        options={[
          ["open", "Open"],
          ["knock", "Knock"],
          ["locked", "Locked"],
        ]}
        value={door}
        hint={DOORS[door]}
        onPick={(door) => send({ type: "room.configure", door })}
      />
      <div class="row">
        {refusal}
        <CommandButton
          command={{ type: "key.replace", key: "invite" }}
          confirm="The old link stops working. Nobody loses their seat."
        >
          Replace the link
        </CommandButton>
      </div>
    </div>
  );
}
