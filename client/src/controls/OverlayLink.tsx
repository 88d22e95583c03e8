import { useState } from "preact/hooks";
import type { Server } from "../room/server";
import { Choice } from "./Fields";
import { Link } from "./Link";

const PLACES = [
  ["host", "The computer that runs Roundtale"],
  ["other", "Another computer"],
] as const;

function howLongItWorks(server: Server, onHost: boolean): string {
  if (onHost) return "This link works every time Roundtale runs on this port.";
  if (server.temporary) return "This link stops working when Roundtale stops: a tunnel gets a new address each time.";
  if (server.reach === "computer") return "No other computer can reach Roundtale. Start it with --lan or --tunnel.";
  if (server.reach === "network") return "This link works on this network, until the host's address on it changes.";
  return "";
}

/** The link to paste into OBS. `path` follows the server's address. */
export function OverlayLink({ server, path, masked }: { server: Server; path: string; masked?: boolean }) {
  const [place, setPlace] = useState<(typeof PLACES)[number][0]>("host");
  const local = place === "host" && server.local_url;
  return (
    <div class="stack">
      {server.local_url && <Choice label="OBS is on" options={PLACES} value={place} onPick={setPlace} />}
      <Link label="Overlay link" url={(local ? `${local}/` : server.url) + path} masked={masked} />
      <p class="hint">
        {howLongItWorks(server, Boolean(local))} If OBS opened before Roundtale did, press Refresh on the source.
      </p>
    </div>
  );
}
