import { Volume2, VolumeX } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useView } from "../../room/hooks";
import { loadStored, saveStored } from "../../room/storage";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { liveScene } from "../../ui/stage/Scene";
import { type Playback, Player } from "./player";
import "./sound.css";

const STEP = 10;
const SHOWN_MS = 4000;
const PROBLEMS = { waiting: "Tap or press a key for sound", failed: "The sound cannot play here" };
const VOLUME_KEYS: Record<string, number> = { ArrowUp: STEP, ArrowDown: -STEP };

interface Setting {
  on: boolean;
  volume: number;
}

/** Plays the live scene's sound while this device has it on. The X-card silences it at once. */
function usePlayback({ on, volume }: Setting): Playback {
  const view = useView();
  const [playback, setPlayback] = useState<Playback>("fine");
  const player = useRef<Player>();
  const silenced = !on || view.one("safety").call === "x_card";
  const sound = silenced ? null : liveScene(view)?.sound;
  // A layout effect runs while the tap that turned it on still counts, which iOS needs.
  useLayoutEffect(() => {
    if (sound && !player.current) player.current = new Player(setPlayback);
    player.current?.setVolume(volume / 100);
    player.current?.play(sound, silenced ? 0.2 : undefined);
  }, [sound, silenced, volume]);
  useEffect(() => () => player.current?.close(), []);
  return playback;
}

/** True for a moment after each call of the function that comes with it. */
function useRecentlyUsed(): [boolean, () => void] {
  const [recent, setRecent] = useState(false);
  const timer = useRef<number>();
  function touch() {
    setRecent(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setRecent(false), SHOWN_MS);
  }
  return [recent, touch];
}

/** Tells of any use of a TV's remote or mouse. Up and down give an amount to change the volume by. */
function useRemote(active: boolean, onUse: (by?: number) => void): void {
  const latest = useRef(onUse);
  latest.current = onUse;
  // A plain effect runs a frame after the control is drawn, and would miss a key pressed in between.
  useLayoutEffect(() => {
    if (!active) return;
    function used(event: Event) {
      latest.current(event.target instanceof HTMLInputElement ? undefined : VOLUME_KEYS[(event as KeyboardEvent).key]);
    }
    const events = ["keydown", "pointermove", "pointerdown"];
    for (const name of events) addEventListener(name, used);
    return () => {
      for (const name of events) removeEventListener(name, used);
    };
  }, [active]);
}

/** Plays the scene's sound, and is this device's switch and volume for it. It draws nothing in a silent scene. */
export function SoundControl({ tv = false }: { tv?: boolean }) {
  const stored = tv ? "tv-scene-sound" : "scene-sound";
  const [setting, setSetting] = useState(() => loadStored<Setting>(stored, { on: tv, volume: 70 }));
  const { on, volume } = setting;
  const hasSound = Boolean(liveScene(useView())?.sound);
  const playback = usePlayback(setting);
  const [inUse, touch] = useRecentlyUsed();
  const wasWaiting = useRef(false);
  function change(next: Setting) {
    touch();
    saveStored(stored, next);
    setSetting(next);
  }
  useRemote(tv && hasSound, (by) =>
    by ? change({ on: true, volume: Math.max(0, Math.min(100, volume + by)) }) : touch(),
  );
  if (!hasSound) return null;
  const problem = playback !== "fine" && PROBLEMS[playback];
  return (
    <div
      class={classes("sound-control", tv ? "sound-on-tv glass" : "sound-at-table", !inUse && !problem && "sound-idle")}
    >
      <button
        type="button"
        aria-label="Scene sound"
        title={on ? "Turn the scene’s sound off on this device" : "Hear the scene’s sound on this device"}
        aria-pressed={on}
        // The tap that a browser waits for starts the sound, and must not also turn it off.
        onPointerDown={() => {
          wasWaiting.current = playback === "waiting";
        }}
        onClick={({ detail }) => (detail ? wasWaiting.current : playback === "waiting") || change({ on: !on, volume })}
      >
        <Icon of={on && volume && !problem ? Volume2 : VolumeX} />
      </button>
      {on && (
        <div class="sound-volume">
          <span role="status">{problem}</span>
          {!problem && (
            <input
              type="range"
              aria-label="Volume on this device"
              step={STEP / 2}
              value={volume}
              onInput={({ currentTarget }) => change({ on, volume: currentTarget.valueAsNumber })}
            />
          )}
        </div>
      )}
    </div>
  );
}
