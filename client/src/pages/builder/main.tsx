import { capital } from "../../games/wording";
import { THEMES } from "../overlay/options";
import "../../ui/theme.css";
import "../../controls/controls.css";
import "./builder.css";
import { Play } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice, Group, Text, toggled } from "../../controls/Fields";
import { Link } from "../../controls/Link";
import { OverlayLink } from "../../controls/OverlayLink";
import { useAction } from "../../controls/useAction";
import { GAMES } from "../../games";
import { base, holdFragment } from "../../room/address";
import { useConnection } from "../../room/hooks";
import { api, hostKeyHeader } from "../../room/http";
import { useServer } from "../../room/server";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import { DEFAULTS, type Options, POSITIONS, writeOptions } from "../overlay/options";

const linked = holdFragment();

const WIDGETS: [Options["widgets"][number], string][] = [
  ["dice", "Dice"],
  ["momentum", "Momentum"],
  ["narrator", "Narrator"],
  ["order", "Turn order"],
  ["ticker", "Story ticker"],
  ["clocks", "Clocks"],
];
const BACKDROPS = [
  ["dusk", "Dark video"],
  ["noon", "Bright video"],
  ["clear", "Nothing"],
] as const;
const each = (values: number[], words: (value: number) => string) =>
  values.map((value) => [value, words(value)] as const);

function YourLink({ query }: { query: string }) {
  const server = useServer();
  const { state, room } = useConnection(linked);
  if (state.closed) return <p class="refusal">{state.closed.message}</p>;
  if (!server || !room) return null;
  return <OverlayLink server={server} path={`overlay/${linked}${query}`} masked={room.view.one("settings").on_air} />;
}

function Builder() {
  const server = useServer();
  const [options, setOptions] = useState(DEFAULTS);
  const [backdrop, setBackdrop] = useState<(typeof BACKDROPS)[number][0]>("dusk");
  const [demo, setDemo] = useState("");
  const [hostKey, setHostKey] = useState("");
  const { run, busy, refusal } = useAction();
  const games = Object.entries(GAMES).filter(([, game]) => game.demo);
  const set = (change: Partial<Options>) => setOptions({ ...options, ...change });
  const query = writeOptions(options);
  const feed = demo || linked;
  async function play(game: string) {
    const started = await run(() =>
      api<{ feed: string }>("POST", "api/demos", { json: { game }, headers: hostKeyHeader(hostKey) }),
    );
    if (started) setDemo(started.feed);
  }
  return (
    <main class="builder">
      <div class="stack options">
        <h1>Build an overlay</h1>
        <Choice
          label="Widgets"
          options={WIDGETS}
          value={options.widgets}
          onPick={(widget) => options.widgets.join() !== widget && set({ widgets: toggled(options.widgets, widget) })}
        />
        <Choice
          label="Position"
          options={POSITIONS.map((place) => [place, capital(place.replace("-", " "))] as const)}
          value={options.position}
          onPick={(position) => set({ position })}
        />
        <Choice
          label="Scale"
          options={each([0.75, 1, 1.25, 1.5, 2], (scale) => `${scale * 100}%`)}
          value={options.scale}
          onPick={(scale) => set({ scale })}
        />
        <Choice
          label="Theme"
          options={THEMES.map((theme) => [theme, capital(theme)] as const)}
          value={options.theme}
          onPick={(theme) => set({ theme })}
        />
        <Choice
          label="A roll stays for"
          options={each([5, 8, 12, 20, 60], (hold) => `${hold} s`)}
          value={options.hold}
          onPick={(hold) => set({ hold })}
        />
        <Choice
          label="Delay, to match your video"
          options={each([0, 1, 2, 5, 10], (delay) => (delay ? `${delay} s` : "None"))}
          value={options.delay}
          onPick={(delay) => set({ delay })}
        />
      </div>
      <div class="stack">
        <div class={`preview backdrop-${backdrop}`}>
          {feed ? (
            <iframe key={feed + query} title="The overlay" tabIndex={-1} src={`${base}overlay/${feed}${query}`} />
          ) : (
            <p class="panel">Start a test signal to see the overlay.</p>
          )}
        </div>
        {linked && !demo && <p class="hint">This is your table as it is now. While it is quiet, try a test signal.</p>}
        <div class="row spread">
          <Choice label="Preview over" options={BACKDROPS} value={backdrop} onPick={setBackdrop} />
          <Group label="Test signal: bots play">
            {games.map(([game, { title }]) => (
              <Button key={game} icon={Play} busy={busy} onClick={() => play(game)}>
                {title}
              </Button>
            ))}
          </Group>
          {refusal}
        </div>
        {server?.host_key_needed && (
          <Text label="Host key, for the test signal" secret value={hostKey} onInput={setHostKey} />
        )}
        <h2>In OBS</h2>
        <p class="soft">
          Add a Browser source, paste this link, and set its size to your canvas's, such as 1920 × 1080.
        </p>
        {linked ? (
          <YourLink query={query} />
        ) : (
          <p>For your own table's link, open this page from “TV & stream” there.</p>
        )}
        {demo && server && (
          <>
            <p class="soft">The test signal's link works for a few minutes:</p>
            <Link label="Test signal link" url={`${server.url}overlay/${demo}${query}`} />
          </>
        )}
      </div>
    </main>
  );
}

applyTheme("");
document.title = "Build an overlay · Roundtale";
start(<Builder />);
