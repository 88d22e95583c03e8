import { Play, X } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Form, Submit, Text } from "../../controls/Fields";
import { useAction } from "../../controls/useAction";
import { Restore } from "../../files/Restore";
import { GAMES } from "../../games";
import { base } from "../../room/address";
import { api, hostKeyHeader } from "../../room/http";
import { forgetRoom, type KnownRoom, knownRooms } from "../../room/knownRooms";
import { useServer } from "../../room/server";
import { loadStored, saveStored } from "../../room/storage";
import { dateTime } from "../../ui/dateTime";
import { Dice } from "../../ui/dice/Die";
import { applyTheme } from "../../ui/theme";
import { GmSeatWarning } from "./GmSeatWarning";
import { OneShots } from "./OneShots";
import "./home.css";

function MyTables() {
  const [rooms, setRooms] = useState(knownRooms);
  const [leaving, setLeaving] = useState("");
  function forget(room: string) {
    forgetRoom(room);
    setRooms(knownRooms());
  }
  // A seat that was remembered without its role may be the GM's.
  const gmSeat = rooms.find(({ room, name, gm }) => room === leaving && name && gm !== false);
  if (rooms.length === 0) return null;
  return (
    <section class="stack my-tables">
      <h2 class="eyebrow">Your tables</h2>
      <ul class="stack">
        {rooms.map(({ room, title, game, name, visited }) => (
          <li key={room} class="known-room panel row tight" data-game={game}>
            <a class="grow" href={`${base}t/${room}`}>
              <span class="serif large-text one-line">{title ?? "A table"}</span>
              <span class="hint one-line">
                {name ? `${GAMES[game ?? ""]?.title} · as ${name}` : "Waiting at the door"}
                {visited && ` · ${dateTime(visited)}`}
              </span>
            </a>
            {leaving === room && !gmSeat ? (
              <Button look="danger" onClick={() => forget(room)}>
                Forget my seat
              </Button>
            ) : (
              <Button
                look="quiet"
                icon={X}
                label={`Forget ${title ?? "this table"}`}
                onClick={() => setLeaving(room)}
              />
            )}
          </li>
        ))}
      </ul>
      {gmSeat && (
        <Dialog title="Forget this seat?" onClose={() => setLeaving("")}>
          <GmSeatWarning seat={gmSeat} />
          <div class="row end">
            <Button look="danger" onClick={() => forget(gmSeat.room)}>
              Forget my seat
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** A demo leads here with its own game chosen. */
function firstGame(): string {
  const [asked, games] = [new URLSearchParams(location.search).get("game"), Object.keys(GAMES)];
  return games.find((game) => game === asked) ?? games[0] ?? "";
}

export function Home({ onSeated }: { onSeated(room: KnownRoom): void }) {
  const server = useServer();
  const [game, setGame] = useState(firstGame);
  const [title, setTitle] = useState("");
  const [name, setName] = useState(loadStored("name", ""));
  const [hostKey, setHostKey] = useState("");
  const { run, ...form } = useAction();
  useLayoutEffect(() => applyTheme(game), [game]);

  function opened(room: KnownRoom) {
    saveStored("just-opened", room.room);
    onSeated(room);
  }

  async function open() {
    saveStored("name", name);
    const json = { game, name, title: title.trim() || `${name.trim()}’s table` };
    const room = await run(() => api<KnownRoom>("POST", "api/rooms", { json, headers: hostKeyHeader(hostKey) }));
    if (room) opened(room);
  }

  return (
    <main class="home">
      <header class="intro stack">
        <p class="wordmark serif row tight">
          <img src={`${base}assets/icon.svg`} alt="" /> Roundtale
        </p>
        <h1>
          Gather round.
          <br /> The table knows the rules.
        </h1>
        <p class="soft large-text lead">
          A companion for story-first games. Share one link, and the dice, the spotlight and the story reach every
          phone, the TV and your stream at once. No accounts.
        </p>
        <div class="intro-dice" key={game} aria-hidden="true">
          <Dice dice={GAMES[game]?.emblem ?? []} />
        </div>
      </header>
      <Form class="panel stack new-room" onSubmit={open}>
        <fieldset class="field games">
          <legend class="field-label">What are you playing?</legend>
          {Object.entries(GAMES).map(([id, about]) => (
            <label key={id} class="game">
              <input type="radio" name="game" checked={id === game} onChange={() => setGame(id)} />
              <span class="serif large-text">{about.title}</span>
              <span class="hint">{about.blurb}</span>
            </label>
          ))}
        </fieldset>
        <div class="pair">
          <Text label="Title" placeholder="The Lantern Job" value={title} onInput={setTitle} />
          <Text label="Your name" required value={name} onInput={setName} />
        </div>
        {server?.host_key_needed && (
          <Text label="Host key" secret hint="Whoever runs this server has it." value={hostKey} onInput={setHostKey} />
        )}
        <Submit form={form} text="Open the table" look="primary" class="big" />
      </Form>
      <div class="row other-starts">
        <Button look="quiet" icon={Play} onClick={() => location.assign(`${base}demo?game=${game}`)}>
          Watch a demo
        </Button>
        <Restore hostKey={hostKey} onRestored={opened} />
      </div>
      <MyTables />
      <OneShots name={name} hostKey={hostKey} onOpened={opened} />
    </main>
  );
}
