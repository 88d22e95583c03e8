import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { base } from "../../room/address";
import "./emblem.css";

const outlines = new Map<string, string>();
const requests = new Map<string, Promise<void>>();

function load(name: string): Promise<void> {
  const request =
    requests.get(name) ??
    fetch(`${base}assets/emblems/${encodeURIComponent(name)}.svg`)
      .then((response) => (response.status < 500 ? response.text() : Promise.reject()))
      .then((svg) => void outlines.set(name, / d="([^"]+)"/.exec(svg)?.[1] ?? ""))
      // Forgotten, so that it is fetched again when it is next drawn.
      .catch(() => void requests.delete(name));
  requests.set(name, request);
  return request;
}

/** One of the game-icons.net icons, 1em across, in the text's colour. `children` stand in until it has loaded. */
export function Emblem({ name, children }: { name: string; children?: ComponentChildren }) {
  const [, setLoaded] = useState("");
  const outline = outlines.get(name);
  useEffect(() => {
    if (outline === undefined) load(name).then(() => setLoaded(name));
  }, [name, outline]);
  if (!outline && children) return <>{children}</>;
  return (
    <svg class="emblem" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}
