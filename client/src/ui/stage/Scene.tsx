import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Ping, Scene, SceneToken } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { useListener, useRoom, useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Avatar, seatColour } from "../people/Avatar";
import { findSubject, type Subject } from "../people/subjects";
import "./scene.css";

/** A spot is given in thousandths of the scene's width and height. */
export const SPAN = 1000;
const PING_MS = 2400;
const MOST_PINGS = 12;
const BARE_RATIO = 2;
const EDGE = 100;

export interface Spot {
  x: number;
  y: number;
}

interface PlacedToken {
  token: SceneToken;
  subject: Subject;
}

export const liveScene = (view: View): Scene | undefined => view.all("scene").find(({ live }) => live);

const percent = (part: number) => `${(part * 100) / SPAN}%`;

/** The point of a token that sits on its spot: the centre, shifted near an edge to keep the token on the scene. */
const anchor = (part: number) =>
  percent(Math.min(part, EDGE) * (SPAN / 2 / EDGE) + Math.max(0, part - SPAN + EDGE) * (SPAN / 2 / EDGE));

/** The style that puts a token or a ping on a spot. */
export function spotStyle({ x, y }: Spot): Record<string, string> {
  const above = y > SPAN - 2 * EDGE;
  const name = { "--name-top": above ? "-0.4em" : "100%", "--name-lift": above ? "-100%" : "0%" };
  return { left: percent(x), top: percent(y), "--anchor-x": anchor(x), "--anchor-y": anchor(y), ...name };
}

/** The tokens on a scene whose subjects are still at the table. */
export function tokensOn(view: View, scene: Scene): PlacedToken[] {
  const tokens = view.all("scene_token").filter((token) => token.scene === scene.id);
  const found = tokens.map((token) => ({ token, subject: findSubject(view, token.subject) }));
  return found.filter((each): each is PlacedToken => each.subject !== undefined);
}

export function TokenFace({ subject }: { subject: Subject }) {
  return (
    <>
      <Avatar seat={subject.seat} subject={subject.id} name={subject.name} />
      <span class="token-name one-line">{subject.name}</span>
    </>
  );
}

function Pings() {
  const { view, connection } = useRoom();
  const [pings, setPings] = useState<(Ping & { id: number })[]>([]);
  const count = useRef(0);
  useListener(connection.signals, (signal) => {
    if (signal.type !== "ping") return;
    const id = ++count.current;
    setPings((shown) => [...shown, { ...signal, id }].slice(-MOST_PINGS));
    setTimeout(() => setPings((shown) => shown.filter((ping) => ping.id !== id)), PING_MS);
  });
  return pings.map(({ id, x, y, seat }) => (
    <span key={id} class={`ping ${seatColour(view, seat)}`} style={spotStyle({ x, y })}>
      <span class="token-name one-line">{view.seat(seat)?.name}</span>
    </span>
  ));
}

/**
 * A scene's whole picture with its tokens and pings, as large as fits its container's width and --scene-height.
 * Tokens are --avatar across. `children` replace the tokens, for a screen on which they can be moved.
 */
export function SceneBoard({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const view = useView();
  const { picture } = scene;
  const ratio = picture ? picture.width / picture.height : BARE_RATIO;
  return (
    <div class="scene-board" style={{ "--ratio": String(ratio) }}>
      {picture && <img key={picture.id} class="scene-picture" src={pictureUrl(picture)} alt="" />}
      {children ??
        tokensOn(view, scene).map(({ token, subject }) => (
          <span key={token.id} class={`token token-${subject.kind}`} style={spotStyle(token)}>
            <TokenFace subject={subject} />
          </span>
        ))}
      {scene.live && <Pings />}
    </div>
  );
}
