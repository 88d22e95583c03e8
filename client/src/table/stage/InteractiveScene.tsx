import { useRef, useState } from "preact/hooks";
import { useAction } from "../../controls/useAction";
import type { Scene } from "../../protocol";
import { useRoom } from "../../room/hooks";
import { classes } from "../../ui/classes";
import type { Subject } from "../../ui/people/subjects";
import { SceneBoard, SPAN, type Spot, spotStyle, TokenFace, tokensOn } from "../../ui/stage/Scene";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A finger that moves fewer pixels than this has only tapped. */
const DRAG_THRESHOLD_PX = 5;

const clamp = (value: number) => Math.round(Math.max(0, Math.min(SPAN, value)));

function spotOf({ currentTarget, clientX, clientY }: MouseEvent): Spot {
  const board = ((currentTarget as Element).parentElement as Element).getBoundingClientRect();
  return {
    x: clamp(((clientX - board.left) / board.width) * SPAN),
    y: clamp(((clientY - board.top) / board.height) * SPAN),
  };
}

/** Where an arrow key leads. Undefined for any other key. */
function stepped({ x, y }: Spot, event: KeyboardEvent): Spot | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow) return undefined;
  event.preventDefault();
  const stride = event.shiftKey ? 100 : 25;
  return { x: clamp(x + arrow[0] * stride), y: clamp(y + arrow[1] * stride) };
}

interface TokenProps {
  subject: Subject;
  /** The table sees the scene, but not this token. */
  secret: boolean;
  spot: Spot;
  picked: boolean;
  onPick(): void;
  onMove(spot: Spot): void;
}

function MovableToken({ subject, secret, spot, picked, onPick, onMove }: TokenProps) {
  const [held, setHeld] = useState<Spot>();
  const drag = useRef<{ left: number; top: number; offset: Spot; dragged: boolean; down: boolean }>();
  function draggedTo(event: PointerEvent): Spot | undefined {
    const now = drag.current;
    if (!now?.down) return undefined;
    now.dragged ||= Math.hypot(event.clientX - now.left, event.clientY - now.top) > DRAG_THRESHOLD_PX;
    const { x, y } = spotOf(event);
    return now.dragged ? { x: clamp(x + now.offset.x), y: clamp(y + now.offset.y) } : undefined;
  }
  return (
    <button
      type="button"
      class={classes("token", "movable", `token-${subject.kind}`, held && "held", secret && "token-secret")}
      style={spotStyle(held ?? spot)}
      title={`${secret ? "Only you see it. " : ""}Drag it, or use the arrow keys.`}
      aria-pressed={picked}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        const { x, y } = spotOf(event);
        const offset = { x: spot.x - x, y: spot.y - y };
        drag.current = { left: event.clientX, top: event.clientY, offset, dragged: false, down: true };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => setHeld(draggedTo(event))}
      // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
      onTouchMove={(event) => event.preventDefault()}
      onPointerUp={(event) => {
        const dropped = draggedTo(event);
        if (dropped) onMove(dropped);
      }}
      onLostPointerCapture={() => {
        if (drag.current) drag.current.down = false;
        setHeld(undefined);
      }}
      onClick={(event) => (event.detail === 0 || !drag.current?.dragged) && onPick()}
      onKeyDown={(event) => {
        const next = stepped(spot, event);
        if (next) onMove(next);
      }}
    >
      <TokenFace subject={subject} />
    </button>
  );
}

/** Moves tokens, showing each where it was put until the server has it there. */
function useMoves(scene: Scene) {
  const { connection } = useRoom();
  const { run, refusal } = useAction();
  const waiting = useRef(new Map<string, Spot>()).current;
  const [, redraw] = useState({});
  async function sendAll() {
    try {
      // One at a time, and only the latest spot, so that a held key cannot flood the server.
      for (const [subject, spot] of waiting) {
        await connection.command({ type: "scene_token.place", scene: scene.id, subject, ...spot });
        const latest = waiting.get(subject);
        waiting.delete(subject);
        if (latest && latest !== spot) waiting.set(subject, latest);
      }
    } finally {
      waiting.clear();
    }
  }
  function move(subject: string, spot: Spot) {
    waiting.set(subject, spot);
    redraw({});
    run(sendAll);
  }
  return { move, waiting, refusal };
}

/** A scene to play on: drag a token, or tap it and then its place. A tap anywhere else is a ping. */
export function InteractiveScene({ scene }: { scene: Scene }) {
  const { view, connection } = useRoom();
  const { move, waiting, refusal } = useMoves(scene);
  const [pickedId, pick] = useState("");
  const [aim, setAim] = useState<Spot>({ x: SPAN / 2, y: SPAN / 2 });
  const tokens = tokensOn(view, scene);
  const picked = tokens.find(({ subject }) => subject.id === pickedId)?.subject;
  function tap(event: MouseEvent) {
    const spot = event.detail === 0 ? aim : spotOf(event);
    if (picked) move(picked.id, spot);
    else connection.signal({ type: "ping", ...spot });
    pick("");
  }
  return (
    <SceneBoard scene={scene}>
      {(scene.live || picked) && (
        <button
          type="button"
          class="scene-ground"
          aria-label={`${picked ? `Move ${picked.name} here` : "Ping a spot"}: aim with the arrow keys`}
          title={picked ? `Move ${picked.name} here` : "Ping this spot"}
          onClick={tap}
          onKeyDown={(event) => setAim(stepped(aim, event) ?? aim)}
        >
          <span class="scene-aim" style={spotStyle(aim)} />
        </button>
      )}
      {tokens.map(({ token, subject }) =>
        view.offer("scene_token.place", { scene: scene.id, subject: subject.id }) ? (
          <MovableToken
            key={token.id}
            secret={scene.live && token.audience === "gm"}
            subject={subject}
            spot={waiting.get(subject.id) ?? token}
            picked={subject === picked}
            onPick={() => pick(subject === picked ? "" : subject.id)}
            onMove={(spot) => {
              pick("");
              move(subject.id, spot);
            }}
          />
        ) : (
          <span key={token.id} class={`token token-${subject.kind}`} style={spotStyle(token)}>
            <TokenFace subject={subject} />
          </span>
        ),
      )}
      {refusal}
    </SceneBoard>
  );
}
