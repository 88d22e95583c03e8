import { useEffect, useRef, useState } from "preact/hooks";
import { base } from "../../room/address";
import { api, type Refusal } from "../../room/http";

interface PairingCode {
  code: string;
  ticket: string;
  seconds: number;
}

const POLL_MS = 1000;

export function Pairing({ why, paired }: { why: string; paired(token: string): void }) {
  const [code, setCode] = useState("");
  const [error, setError] = useState("");
  const done = useRef(paired);

  useEffect(() => {
    let pairing: PairingCode | undefined;
    let until = 0;
    let timer: number | undefined;
    async function poll() {
      let wait = POLL_MS;
      try {
        const json = { ticket: pairing?.ticket };
        const token = pairing && (await api<{ token: string | null }>("POST", "api/pairings/token", { json })).token;
        if (token) return done.current(token);
        if (Date.now() > until) {
          pairing = await api<PairingCode>("POST", "api/pairings");
          until = Date.now() + pairing.seconds * 1000;
          setCode(pairing.code);
        }
        setError("");
      } catch (refusal) {
        // A server that has restarted may have forgotten the code.
        until = 0;
        wait *= 5;
        setError((refusal as Refusal).message);
      }
      timer = setTimeout(poll, wait);
    }
    poll();
    return () => clearTimeout(timer);
  }, []);

  return (
    <main class="tv-centre">
      <img class="tv-logo" src={`${base}assets/icon.svg`} alt="" />
      <h1>Put your table on this screen</h1>
      <p class="tv-code serif" role="status">
        {error || !code ? "· · ·" : `${code.slice(0, 3)} ${code.slice(3)}`}
      </p>
      <p class="soft">{error || "GM: on your own device, open “TV & stream” and type this code."}</p>
      <p class="soft">{why}</p>
    </main>
  );
}
