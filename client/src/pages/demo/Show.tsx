import { Pause, Play, RotateCcw, SkipForward, X } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { GAMES } from "../../games";
import { TV_GAMES } from "../../games/tv";
import { base } from "../../room/address";
import { type Room, RoomContext, useListener, useView } from "../../room/hooks";
import { useLayers } from "../../stage/layers";
import { Stage } from "../../stage/Stage";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { type Recording, Replay, stepsOf } from "./recording";

function DemoStage() {
  return <Stage {...useLayers(TV_GAMES[useView().game])} />;
}

function Ending({ game, onAgain }: { game: string; onAgain(): void }) {
  const others = Object.entries(GAMES).filter(([id]) => id !== game);
  // The buttons that had the focus have just gone.
  useEffect(() => document.querySelector<HTMLElement>(".demo-ending .primary")?.focus(), []);
  return (
    <div class="demo-bar demo-ending">
      <a class="button primary" href={`${base}?game=${game}`}>
        Open your own table
      </a>
      <Button look="quiet" icon={RotateCcw} label="Watch again" onClick={onAgain} />
      <nav aria-label="Other demos">
        {others.map(([id, { title }]) => (
          <a key={id} class="button quiet" href={`${base}demo?game=${id}`}>
            <Icon of={Play} /> {title}
          </a>
        ))}
      </nav>
    </div>
  );
}

/** Plays a recording on the stage, with its captions under it. */
export function Show({ recording, onAgain }: { recording: Recording; onAgain(): void }) {
  const steps = useMemo(() => stepsOf(recording), [recording]);
  const [connection] = useState(() => new Replay(recording));
  const [state, setState] = useState(connection.state);
  const [at, setAt] = useState(0);
  const [paused, setPaused] = useState(false);
  const step = steps[at];
  useListener(connection.changes, setState);

  function advanceTo(next: number) {
    for (const { update } of steps.slice(at + 1, next + 1)) if (update) connection.play(update);
    setAt(next);
  }
  useLayoutEffect(() => {
    if (!step || paused) return;
    const timer = setTimeout(() => advanceTo(at + 1), step.ms);
    return () => clearTimeout(timer);
  }, [at, paused]);

  function skip() {
    const next = (step?.part ?? 0) + 1;
    const first = steps.findIndex(({ part }) => part === next);
    // Nothing plays while it is paused, so the next caption comes with all that it describes.
    const last = first + (recording.parts[next]?.updates.length ?? 0);
    advanceTo(first < 0 ? steps.length : paused ? last : first);
  }
  return (
    <main class={classes("demo", paused && step && "demo-paused")}>
      <h1 class="visually-hidden">A demo of {GAMES[recording.game]?.title}</h1>
      <div class="demo-stage">
        <RoomContext.Provider value={{ ...state, connection } as Room}>
          <DemoStage />
        </RoomContext.Provider>
      </div>
      <progress
        aria-label="How far the demo has come"
        max={recording.parts.length}
        value={step?.part ?? recording.parts.length}
      />
      {step ? (
        <div class="demo-bar">
          <p class="demo-caption" role="status">
            <span key={step.part}>{recording.parts[step.part]?.caption}</span>
          </p>
          <div class="demo-controls">
            <Button icon={paused ? Play : Pause} label={paused ? "Play" : "Pause"} onClick={() => setPaused(!paused)} />
            <Button look="quiet" icon={SkipForward} label="Next" onClick={skip} />
            <a
              class="button quiet icon-only"
              href={`${base}?game=${recording.game}`}
              aria-label="Leave the demo"
              title="Leave the demo"
            >
              <Icon of={X} />
            </a>
          </div>
        </div>
      ) : (
        <Ending game={recording.game} onAgain={onAgain} />
      )}
    </main>
  );
}
