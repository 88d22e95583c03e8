import { useEffect, useState } from "preact/hooks";
import { base } from "./address";
import { api } from "./http";

export interface Server {
  /** The address to put in links for others, ending in a slash. */
  url: string;
  reach: "computer" | "network" | "anyone";
  /** `url` is a tunnel's, and ends when the server stops. */
  temporary: boolean;
  /** The address on the server's own computer, when that differs from `url`. */
  local_url: string | null;
  /** What the host types in place of `roundtale`. */
  program: string;
  host_key_needed: boolean;
}

/** What the server says of itself; undefined until it has. */
export function useServer(): Server | undefined {
  const [server, setServer] = useState<Server>();
  useEffect(() => {
    let retry: number | undefined;
    const ask = () =>
      api<Omit<Server, "url"> & { url: string | null }>("GET", `api/server?host=${location.hostname}`).then(
        (about) => setServer({ ...about, url: about.url ? `${about.url}/` : base }),
        () => {
          retry = setTimeout(ask, 3000);
        },
      );
    ask();
    return () => clearTimeout(retry);
  }, []);
  return server;
}
