import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { useAction } from "../../controls/useAction";
import { GAMES, gmTitle } from "../../games";
import { firstPageKey } from "../../hosting/oneShot";
import { api, hostKeyHeader } from "../../room/http";
import type { KnownRoom } from "../../room/knownRooms";
import { saveStored } from "../../room/storage";
import { BackdropStill } from "../../ui/art/Backdrop";
import type { BackdropName } from "../../ui/art/backdrops";
import "./one-shots.css";

interface OneShot {
  id: string;
  title: string;
  game: string;
  summary: string;
  backdrop: BackdropName | null;
}

const RETRY_MS = 3000;

function useOneShots(): readonly OneShot[] {
  const [listed, setListed] = useState<OneShot[]>([]);
  useEffect(() => {
    let retry: number | undefined;
    const ask = () =>
      api<{ one_shots: OneShot[] }>("GET", "api/one-shots").then(
        ({ one_shots }) => setListed(one_shots),
        () => {
          retry = setTimeout(ask, RETRY_MS);
        },
      );
    ask();
    return () => clearTimeout(retry);
  }, []);
  return listed;
}

interface Props {
  /** The GM's, which may be blank. */
  name: string;
  hostKey: string;
  onOpened(room: KnownRoom): void;
}

/** One tap on a one-shot opens a room with its first scene on the stage. */
export function OneShots({ name, hostKey, onOpened }: Props) {
  const listed = useOneShots();
  const [chosen, choose] = useState("");
  const { run, busy, refusal } = useAction();

  async function open({ id, game }: OneShot) {
    choose(id);
    saveStored("name", name);
    const request = { json: { name: name.trim() || gmTitle(game) }, headers: hostKeyHeader(hostKey) };
    const room = await run(() => api<KnownRoom & { first_page: string }>("POST", `api/one-shots/${id}/rooms`, request));
    if (!room) return;
    saveStored(firstPageKey(room.room), room.first_page);
    onOpened(room);
  }

  if (listed.length === 0) return null;
  return (
    <section class="stack one-shots">
      <h2 class="eyebrow">Or run a two-hour one-shot</h2>
      <ul class="one-shot-list tiles">
        {listed.map((each) => (
          <li key={each.id}>
            <Button look="bare" class="one-shot panel" busy={busy} onClick={() => open(each)}>
              {each.backdrop && <BackdropStill name={each.backdrop} />}
              <span class="one-shot-words">
                <span class="serif large-text">{each.title}</span>
                <span class="hint">{each.summary}</span>
                <span class="eyebrow">
                  {busy && chosen === each.id ? "Setting the table…" : GAMES[each.game]?.title}
                </span>
              </span>
            </Button>
          </li>
        ))}
      </ul>
      {refusal}
    </section>
  );
}
