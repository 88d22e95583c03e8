import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection, ConnectionState } from "./connection";
import type { Room } from "./hooks";
import { SocketConnection } from "./socket";

/**
 * Connects for as long as the component is there. `room` is set once the first view has come.
 * `opened` is a connection that was made before the page was drawn, and is used if it is for this token.
 */
export function useConnection(token: string, opened?: Connection): { state: ConnectionState; room?: Room } {
  const [room, setRoom] = useState<ConnectionState & { connection?: Connection }>({ online: [], status: "offline" });
  useLayoutEffect(() => {
    const connection = opened?.token === token ? opened : new SocketConnection(token);
    const show = (state: ConnectionState) => setRoom({ ...state, connection });
    const stop = connection.changes.add(show);
    if (connection === opened) show(connection.state);
    return () => {
      stop();
      connection.close();
    };
  }, [token, opened]);
  return { state: room, room: room.view && (room as Room) };
}
