import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../protocol";
import { useView } from "../../room/hooks";
import { useBox } from "../../stage/useBox";
import { classes } from "../classes";
import { ART, type BackdropLayer, type BackdropName, backdropOf, backdropUrl, type Motion } from "./backdrops";
import "./backdrop.css";

const [WIDTH, HEIGHT] = [1600, 900];
const FADE_MS = 1400;
const RETRY_MS = 5000;
/** Slow movement looks the same in a few steps a second, and between steps the screen draws nothing. */
const STEPS_A_SECOND: Record<Motion, number> = { drift: 6, pulse: 6, sway: 12, scroll: 12, flicker: 12 };

function layerStyle([left, top, width, height, motion, seconds = 0, x = 0, y = 0]: BackdropLayer) {
  const place = {
    left: `${(left * 100) / WIDTH}%`,
    top: `${(top * 100) / HEIGHT}%`,
    width: `${(width * 100) / WIDTH}%`,
    height: `${(height * 100) / HEIGHT}%`,
  };
  if (!motion) return place;
  // A timing function applies to each pair of keyframes, and a flicker has six pairs.
  const steps = (seconds * STEPS_A_SECOND[motion]) / (motion === "flicker" ? 6 : 1);
  const timing = { animationDuration: `${seconds}s`, animationTimingFunction: `steps(${Math.round(steps)})` };
  return { ...place, ...timing, "--x": String(x), "--y": String(y) };
}

function loadAgain({ currentTarget: image }: { currentTarget: HTMLImageElement }) {
  setTimeout(() => image.isConnected && image.setAttribute("src", image.src), RETRY_MS);
}

/** It fades in once all its layers have loaded, and then calls `onShown`. */
function Painting(props: { name: BackdropName; width: number; height: number; onShown(): void }) {
  const { name, width, height, onShown } = props;
  const { layers, focus } = ART[name];
  const [loaded, setLoaded] = useState(0);
  const ready = loaded >= layers.length;
  useEffect(() => {
    const timer = ready ? setTimeout(onShown, FADE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ready]);
  const scale = Math.max(width / WIDTH, height / HEIGHT);
  const size = { width: Math.ceil(WIDTH * scale), height: Math.ceil(HEIGHT * scale) };
  const left = Math.round(Math.min(0, Math.max(width - size.width, width / 2 - size.width * focus)));
  const top = Math.round((height - size.height) * 0.6);
  const style = { left: `${left}px`, top: `${top}px`, width: `${size.width}px`, height: `${size.height}px` };
  return (
    <div class={classes("backdrop-painting", ready && "backdrop-ready")} style={style}>
      {layers.map((layer, index) => (
        <img
          key={index}
          class={layer[4] && `backdrop-${layer[4]}`}
          style={layerStyle(layer)}
          src={backdropUrl(name, index)}
          alt=""
          onLoad={() => setLoaded((count) => count + 1)}
          onError={loadAgain}
        />
      ))}
    </div>
  );
}

/** Fills its positioned parent with the backdrop of `scene`, or else the room's. A new one fades in over the old. */
export function Backdrop({ scene }: { scene?: Scene }) {
  const name = backdropOf(useView(), scene);
  const [root, box] = useBox();
  const [under, setUnder] = useState(name);
  return (
    <div
      ref={root}
      class={classes("backdrop", scene?.picture && "backdrop-paused")}
      style={{ background: ART[under].colour }}
      data-backdrop={name}
      aria-hidden="true"
    >
      {(under === name ? [name] : [under, name]).map((each) => (
        <Painting key={each} name={each} {...box} onShown={() => each === name && setUnder(name)} />
      ))}
    </div>
  );
}

/** A backdrop as a small picture that does not move. It is as wide as its parent. */
export function BackdropStill({ name }: { name: BackdropName }) {
  const style = { background: ART[name].colour };
  return (
    <img class="backdrop-still" style={style} src={backdropUrl(name)} width={160} height={90} loading="lazy" alt="" />
  );
}
