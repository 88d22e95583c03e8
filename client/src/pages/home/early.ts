// The build makes this a script of its own, which connects and fetches the game while the rest of the page downloads.
import { GAMES } from "../../games";
import { route } from "../../room/address";
import { type KnownRoom, knownRoom } from "../../room/knownRooms";
import { SocketConnection } from "../../room/socket";

const [page, room = ""] = route();
const token = page === "t" && location.hash.slice(1);
const known = page === "t" ? knownRoom(room) : undefined;

/** The seat that the page's address leads to. */
export const linkedSeat: KnownRoom | undefined = token ? { room, token } : known;
/** Another seat that this browser has in the same room. The person then chooses, before any connection is made. */
export const otherSeat = known?.name && known.token !== linkedSeat?.token ? known : undefined;
export const earlyConnection = linkedSeat && !otherSeat ? new SocketConnection(linkedSeat.token) : undefined;

// `RoomPage` asks for the game too, and handles a failure.
const fetchGame = (game = "") => GAMES[game]?.load().catch(() => undefined);
fetchGame(known?.game);
earlyConnection?.views.add(({ game }) => fetchGame(game));
