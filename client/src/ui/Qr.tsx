import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../room/hooks";
import { api } from "../room/http";

const QUIET_ZONE = 3;

export function Qr({ text, label }: { text: string; label: string }) {
  const { connection, view } = useRoom();
  const [rows, setRows] = useState<string[]>([]);
  useEffect(() => {
    const drawn = api<{ rows: string[] }>("POST", `api/rooms/${view.room}/qr`, {
      token: connection.token,
      json: { text },
    });
    drawn.then(
      (code) => setRows(code.rows),
      () => setRows([]),
    );
  }, [text, view.room, connection.token]);
  return <QrDrawing rows={rows} label={label} />;
}

/** `rows` are the server's, of 0 and 1. */
export function QrDrawing({ rows, label }: { rows: readonly string[]; label: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.map((row, y) => row.replace(/./g, (dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`} role="img" aria-label={label}>
      <rect x={-QUIET_ZONE} y={-QUIET_ZONE} width={size} height={size} rx="1.500" fill="#fffaf0" />
      <path d={squares.join("")} fill="#14121c" shape-rendering="crispEdges" />
    </svg>
  );
}
