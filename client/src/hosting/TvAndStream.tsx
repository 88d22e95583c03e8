import { ExternalLink, SlidersHorizontal, Tv } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button, CommandButton } from "../controls/Button";
import { Choice, Form, Switch, Text } from "../controls/Fields";
import { OverlayLink } from "../controls/OverlayLink";
import { useAction } from "../controls/useAction";
import { useTaps } from "../controls/useTaps";
import type { TvRemote } from "../protocol";
import { base } from "../room/address";
import { useRoom, useView } from "../room/hooks";
import { api } from "../room/http";
import { type Server, useServer } from "../room/server";
import { handoutOnShow } from "../room/showing/handouts";
import { loadStored, saveStored } from "../room/storage";
import { Icon } from "../ui/Icon";
import { Discord } from "./Discord";

const TV_MODES: [TvRemote["showing"], string][] = [
  ["table", "The table"],
  ["scene", "Scene only"],
  ["cards", "Cards in play"],
  ["story", "Story so far"],
  ["invite", "Join code"],
];

/** The token for this browser's preview and second window. It is kept, so that opening this panel makes no new TV. */
export function useWindowToken(): string | undefined {
  const { view, connection } = useRoom();
  const key = `tv-window:${view.room}`;
  const paired = Boolean(view.find("tv", "windows"));
  const [token, setToken] = useState(paired ? loadStored<string | undefined>(key, undefined) : undefined);
  useEffect(() => {
    if (token) return;
    api<{ token: string }>("POST", `api/rooms/${view.room}/tvs`, { token: connection.token, json: {} }).then(
      (made) => {
        saveStored(key, made.token);
        setToken(made.token);
      },
      () => setToken(undefined),
    );
  }, [token, key, view.room, connection.token]);
  return token;
}

export function Pairing({ server }: { server: Server }) {
  const { view, connection } = useRoom();
  const [code, setCode] = useState("");
  const { run, busy, refusal } = useAction();
  const pair = () => api("POST", `api/rooms/${view.room}/tvs`, { token: connection.token, json: { code } });
  const where = view.one("settings").on_air ? "this server's /tv page" : `${server.url}tv`;
  const hint =
    server.reach === "computer" && view.all("tv").every(({ id }) => id === "windows")
      ? "A TV cannot reach this server yet: “Invite” tells how to widen it."
      : `Open ${where} on the TV.`;
  return (
    <Form onSubmit={async () => (await run(pair)) && setCode("")}>
      <div class="row tight bottom">
        <Text grow label="The code on the TV" required value={code} onInput={setCode} />
        <Button submit look="primary" busy={busy}>
          Pair
        </Button>
      </div>
      {refusal ?? <p class="hint">{hint}</p>}
    </Form>
  );
}

export function SecondWindow({ token }: { token?: string }) {
  return (
    <div class="row">
      <Button
        icon={ExternalLink}
        disabled={!token}
        onClick={() => window.open(`${base}tv#${token}`, "_blank", "popup,noopener,width=1280,height=720")}
      >
        Open in a second window
      </Button>
    </div>
  );
}

function TvControls({ server }: { server: Server }) {
  const view = useView();
  const token = useWindowToken();
  const onTv = handoutOnShow(view);
  const published = view.all("handout").filter(({ audience }) => audience === "public");
  const { send, refusal } = useTaps();
  return (
    <section class="stack">
      <h3>The TV</h3>
      <div class="tv-preview">
        {token && <iframe title="What the TV shows" tabIndex={-1} src={`${base}tv?preview#${token}`} />}
      </div>
      <Choice
        label="Show"
        options={TV_MODES}
        value={view.one("tv_remote").showing}
        onPick={(showing) => send({ type: "tv.show", showing })}
      />
      {refusal}
      {view.find("recap") && (
        <div class="row">
          <p class="hint grow">“Previously on…” has the TV until you go on.</p>
          <CommandButton offer={view.offer("recap.close")} />
        </div>
      )}
      {published.map(({ id, title }) => (
        <div key={id} class="row">
          <p class="hint grow">
            {id === onTv?.id
              ? `The handout “${title}” is on show.`
              : `The handout “${title}” is public, but not on the TV.`}
          </p>
          <CommandButton offer={view.offer("handout.show")} fields={{ handout: id, audience: "table" }}>
            Take it off
          </CommandButton>
        </div>
      ))}
      <Pairing server={server} />
      {view
        .all("tv")
        .filter(({ id }) => id !== "windows")
        .map(({ id, name }) => (
          <div key={id} class="row">
            <Icon of={Tv} />
            <span class="grow">{name}</span>
            <CommandButton offer={view.offer("tv.unpair")} fields={{ tv: id }} look="quiet" />
          </div>
        ))}
      <SecondWindow token={token} />
    </section>
  );
}

function Stream({ server }: { server: Server }) {
  const view = useView();
  const { on_air, chat_on_show } = view.one("settings");
  const { feed } = view.one("keys");
  const { send, refusal } = useTaps();
  return (
    <section class="stack">
      <h3>The stream</h3>
      <Switch
        label="On air"
        hint="The door goes to knock, links are masked, all table chat, earlier lines too, leaves the public feed, and a safety pause looks like a break."
        on={on_air}
        onChange={(on) => send({ type: "room.configure", on_air: on })}
      />
      {!on_air && (
        <Switch
          label="Show table chat"
          hint="New chat appears on the TV, overlays and the feed. Whispers never do."
          on={chat_on_show}
          onChange={(on) => send({ type: "room.configure", chat_on_show: on })}
        />
      )}
      {refusal}
      <p class="field-label">Overlay for OBS: add it as a browser source</p>
      <OverlayLink server={server} path={`overlay/${feed}`} masked={on_air} />
      <div class="row">
        <Button icon={SlidersHorizontal} onClick={() => window.open(`${base}builder#${feed}`, "_blank", "noopener")}>
          Build an overlay
        </Button>
        <CommandButton
          command={{ type: "key.replace", key: "feed" }}
          look="quiet"
          confirm="Every overlay and bot on the old link is cut off."
        >
          Replace the link
        </CommandButton>
      </div>
      <Discord />
    </section>
  );
}

export function TvAndStream() {
  const server = useServer();
  return server ? (
    <div class="tv-and-stream tiles">
      <TvControls server={server} />
      <Stream server={server} />
    </div>
  ) : null;
}
