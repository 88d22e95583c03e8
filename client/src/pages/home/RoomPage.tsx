import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { GAMES, gmTitle } from "../../games";
import type { GameTable } from "../../games/game";
import { base } from "../../room/address";
import { RoomContext } from "../../room/hooks";
import { Refusal, request } from "../../room/http";
import { forgetRoom, knownRooms, rememberRoom } from "../../room/knownRooms";
import { useConnection } from "../../room/useConnection";
import { Table } from "../../table/Table";
import { applyTheme } from "../../ui/theme";
import { earlyConnection } from "./early";
import { Notice } from "./Notice";

export function RoomPage({ token }: { token: string }) {
  const { state, room } = useConnection(token, earlyConnection);
  const [table, setTable] = useState<GameTable>();
  const [leaving, setLeaving] = useState(false);
  const known = knownRooms().find((other) => other.token === token);
  // Until the view comes, the page takes the colours of the game that was played here last time.
  const game = room?.view.game ?? known?.game;
  const name = room?.view.seat(room.view.you.seat)?.name;
  const gm = room?.view.gm;
  const title = room?.view.find("settings")?.title;
  // A link for a TV or an overlay must not displace the seat that this browser has in the room.
  const roomName = room && !["tv", "feed"].includes(room.view.you.role) ? room.view.room : undefined;
  const revokedRoom = state.closed?.code === "revoked" ? known?.room : undefined;

  useLayoutEffect(() => {
    applyTheme(game ?? "");
    GAMES[game ?? ""]?.load().then(
      (module) => setTable(module.default),
      () => setTimeout(() => location.reload(), 3000),
    );
  }, [game]);

  useEffect(() => {
    if (roomName) rememberRoom({ room: roomName, token, title, game, name, gm });
  }, [roomName, token, title, game, name, gm]);

  useEffect(() => {
    if (revokedRoom) forgetRoom(revokedRoom);
  }, [revokedRoom]);

  if (leaving) return <Notice title="Leaving the door" waiting />;
  if (state.closed) return <Notice title="This table is closed to you">{state.closed.message}</Notice>;
  if (room?.view.you.role === "knocking") {
    const giveUp = async () => {
      setLeaving(true);
      const problem = await request("DELETE", `api/rooms/${room.view.room}/knock`, { token }).catch((error) => error);
      // Someone who was let in at that very moment keeps the seat.
      if (problem instanceof Refusal && problem.code === "not_found") return setLeaving(false);
      forgetRoom(room.view.room);
      location.assign(base);
    };
    return (
      <Notice title="You have knocked" waiting action={<Button onClick={giveUp}>Stop waiting</Button>}>
        Waiting for the {gmTitle(room.view.game)} to let you in. This page goes on by itself.
      </Notice>
    );
  }
  if (!room || !table) {
    return (
      <Notice title="Finding your seat" waiting>
        {!room && state.connectError}
        {!room && state.loaded !== undefined && <progress aria-label="Loading the table" value={state.loaded} />}
      </Notice>
    );
  }
  if (!room.view.you.seat) return <Notice title="That link is not a seat">It is for a TV or an overlay.</Notice>;
  return (
    <RoomContext.Provider value={room}>
      <Table game={table} />
    </RoomContext.Provider>
  );
}
