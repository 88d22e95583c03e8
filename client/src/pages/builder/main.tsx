import "../../ui/theme.css";
import "../../controls/controls.css";
import "./builder.css";
import { Play } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice, Group, Text } from "../../controls/Fields";
import { Link } from "../../controls/Link";
import { OverlayLink } from "../../controls/OverlayLink";
import { useAction } from "../../controls/useAction";
import { GAMES } from "../../games";
import { holdFragment } from "../../room/address";
import { api, hostKeyHeader } from "../../room/http";
import { useServer } from "../../room/server";
import { useConnection } from "../../room/useConnection";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import { DEFAULTS, type Options, placementOf, writeOptions } from "../overlay/options";
import type { Placement } from "../overlay/widget";
import type { WidgetName } from "../overlay/widgets/index";
import { Placing } from "./Placing";
import { type Box, Preview, percentFor, useBoxes } from "./Preview";
import { Settings } from "./Settings";
import { useOptions } from "./useOptions";

const linked = holdFragment();

const BACKDROPS = [
  ["dusk", "Dark video"],
  ["noon", "Bright video"],
  ["clear", "Nothing"],
] as const;

function YourLink({ query }: { query: string }) {
  const server = useServer();
  const { state, room } = useConnection(linked);
  if (state.closed) return <p class="refusal">{state.closed.message}</p>;
  if (!server || !room) return null;
  return <OverlayLink server={server} path={`overlay/${linked}${query}`} masked={room.view.one("settings").on_air} />;
}

function TestLink({ feed, url, onEnded }: { feed: string; url: string; onEnded(): void }) {
  const { closed } = useConnection(feed).state;
  useEffect(() => closed && onEnded(), [closed, onEnded]);
  return (
    <>
      <p class="soft">The test signal's link works for a few minutes:</p>
      <Link label="Test signal link" url={url} />
    </>
  );
}

/** The stage has a layout of its own, so the widgets' options stay out of its link. */
const inEffect = (options: Options): Options =>
  options.stage ? { ...DEFAULTS, stage: true, widgets: [], theme: options.theme, delay: options.delay } : options;

function Builder() {
  const server = useServer();
  const [chosen, set] = useOptions(linked.split("-")[0] ?? "");
  const [backdrop, setBackdrop] = useState<(typeof BACKDROPS)[number][0]>("dusk");
  const [selected, setSelected] = useState<WidgetName>();
  const [demo, setDemo] = useState("");
  const [hostKey, setHostKey] = useState("");
  const { run, busy, refusal } = useAction();
  const frame = useRef<HTMLIFrameElement>(null);
  const boxes = useBoxes(frame);
  const options = inEffect(chosen);
  const query = writeOptions(options);
  const box = boxes.find(({ name }) => name === selected);

  const whereIs = ({ name, left, top, width, height }: Box): Placement =>
    placementOf(options, name) ?? { x: percentFor(left, width), y: percentFor(top, height), scale: 1 };
  const place = (name: WidgetName, at: Placement | undefined) => set({ place: { ...options.place, [name]: at } });
  async function play(game: string) {
    const started = await run(() =>
      api<{ feed: string }>("POST", "api/demos", { json: { game }, headers: hostKeyHeader(hostKey) }),
    );
    if (started) setDemo(started.feed);
  }
  return (
    <main class="builder">
      <h1>Build an overlay</h1>
      <div class="stack test-signal">
        <Group label="Test signal: bots play">
          {Object.entries(GAMES).map(([game, { title }]) => (
            <Button key={game} look="quiet" icon={Play} busy={busy} onClick={() => play(game)}>
              {title}
            </Button>
          ))}
        </Group>
        {server?.host_key_needed && (
          <Text label="Host key, for the test signal" secret value={hostKey} onInput={setHostKey} />
        )}
        {refusal}
      </div>
      <Settings options={chosen} set={set} />
      <div class="stack">
        <Preview
          {...{ frame, boxes, options, backdrop, selected }}
          feed={demo || linked}
          onSelect={setSelected}
          onMove={(name, x, y) => place(name, { x, y, scale: placementOf(options, name)?.scale ?? 1 })}
        />
        {box && (
          <Placing
            box={box}
            at={whereIs(box)}
            onChange={(change) => place(box.name, { ...whereIs(box), ...change })}
            onReset={options.place[box.name] && (() => place(box.name, undefined))}
          />
        )}
        <p class="hint placing-hint" id="how-to-move" hidden={Boolean(box)}>
          {options.stage
            ? "The stage fills the frame, as on the TV."
            : "Drag a widget into place, or select it and use the arrow keys. A dashed box has nothing to show yet."}
        </p>
        {linked ? (
          <YourLink query={query} />
        ) : (
          <p>For your own table's link, open this page from “TV & stream” there. Your layout is kept.</p>
        )}
        <p class="soft">
          In OBS, add a Browser source, paste the link, and set its size to your canvas's, such as 1920 × 1080. The link
          holds the layout, so paste it again after a change.
        </p>
        {demo && server && (
          <TestLink key={demo} feed={demo} url={`${server.url}overlay/${demo}${query}`} onEnded={() => setDemo("")} />
        )}
        {!options.stage && <Choice label="Preview over" options={BACKDROPS} value={backdrop} onPick={setBackdrop} />}
      </div>
    </main>
  );
}

applyTheme("");
document.title = "Build an overlay · Roundtale";
start(<Builder />);
