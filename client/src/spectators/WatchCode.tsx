import { useEffect, useState } from "preact/hooks";
import { api } from "../room/http";
import { useServer } from "../room/server";
import { QrDrawing } from "../ui/Qr";
import "./watch-code.css";

const RETRY_MS = 10_000;

/** The spectators' QR code and short link. */
export function WatchCode({ page: { key, code }, title }: { page: { key: string; code: string }; title: string }) {
  const url = useServer()?.url;
  const [rows, setRows] = useState<string[]>([]);
  useEffect(() => {
    let retry: number | undefined;
    const ask = (server: string) =>
      api<{ rows: string[] }>("GET", `api/watch/${key}/qr?server=${encodeURIComponent(server)}`).then(
        (drawn) => setRows(drawn.rows),
        ({ code }) => {
          if (code !== "unknown_link") retry = setTimeout(ask, RETRY_MS, server);
        },
      );
    if (url) ask(url);
    return () => clearTimeout(retry);
  }, [key, url]);
  return (
    <div class="watch-code">
      <QrDrawing rows={rows} label="QR code of the spectators' page" />
      <div class="watch-code-words">
        <p class="serif watch-code-title">{title}</p>
        <p class="watch-code-link">
          {/* A narrow box breaks the address between its parts, not inside a number. */}
          {url
            ?.replace(/^https?:\/\//, "")
            .split(/(?=[.:])/)
            .map((part) => [<wbr key={part} />, part])}
          w/<b>{code.toUpperCase()}</b>
        </p>
      </div>
    </div>
  );
}
