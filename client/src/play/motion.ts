import { skipsAnimation } from "../room/connection";
import { useRecent } from "../room/useRecent";
import "./motion.css";

/** Every animation in motion.css ends within this. */
export const BEAT_MS = 1900;
export const FLIGHT_MS = 450;
/** What has just happened stays on the stage for at least this long, whatever follows it. */
export const LEAST_SHOWN_MS = 5000;

/** Whether to animate an entry now. It goes by the clock, so drawing the entry again later replays nothing. */
export const useBeat = (entry: number | null | undefined): boolean => useRecent(entry, BEAT_MS) && !skipsAnimation();

/** The first element that matches and takes up room. */
export const shownElement = (selector: string): Element | undefined =>
  Array.from(document.querySelectorAll(selector)).find((element) => element.getBoundingClientRect().width > 0);

/** Flies a token of class `look` between two elements. It is outside the stage, so that no panel clips it. */
export function fly(from: Element | null | undefined, to: Element | null | undefined, look: string, delay: number) {
  const [start, end] = [from?.getBoundingClientRect(), to?.getBoundingClientRect()];
  if (!to || !start?.width || !end?.width) return;
  const token = document.createElement("span");
  token.className = `play-token ${look}`;
  token.style.fontSize = `${Math.min(end.height, start.height)}px`;
  token.style.color = getComputedStyle(to).color;
  const frame = (part: number, lift: number, scale: number, opacity: number) => {
    const x = (start.left + start.width / 2) * (1 - part) + (end.left + end.width / 2) * part;
    const y = (start.top + start.height / 2) * (1 - part) + (end.top + end.height / 2) * part;
    return { opacity, transform: `translate(${x}px, ${y}px) translateY(${-lift}em) scale(${scale})` };
  };
  document.body.appendChild(token);
  const frames = [frame(0, 0, 0.6, 0.4), frame(0.25, 0.7, 1.5, 1), frame(0.7, 0.5, 1.3, 1), frame(1, 0, 0.8, 1)];
  token.animate(frames, { duration: FLIGHT_MS, delay, easing: "ease-in-out" }).onfinish = () => token.remove();
}
