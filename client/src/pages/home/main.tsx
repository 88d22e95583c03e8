import "../../ui/theme.css";
import "../../controls/controls.css";
import "./page.css";
import { useState } from "preact/hooks";
import { lazy } from "../../controls/lazy";
import { base, route, takeFragment } from "../../room/address";
import { type KnownRoom, knownRoom, rememberRoom } from "../../room/knownRooms";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import { linkedSeat, otherSeat } from "./early";
import { Notice } from "./Notice";
import { RoomPage } from "./RoomPage";
import { SeatChoice } from "./SeatChoice";

const Join = lazy(async () => (await import("./Join")).Join);

const Home = lazy(async () => (await import("./Home")).Home);

function App() {
  const [page, key = ""] = route();
  const [seat, setSeat] = useState(linkedSeat);
  const [current, setCurrent] = useState(otherSeat);
  function choose(chosen: KnownRoom) {
    setCurrent(undefined);
    setSeat(chosen);
  }
  function onSeated({ room, token }: KnownRoom) {
    rememberRoom({ ...knownRoom(room), room, token });
    // From here on the address bar shows only the room's name, which grants nothing.
    history[page === "r" ? "replaceState" : "pushState"](null, "", `${base}t/${room}`);
    setSeat({ room, token });
  }
  if (seat && current) return <SeatChoice current={current} linked={seat} choose={choose} />;
  if (seat) return <RoomPage token={seat.token} />;
  if (page === "r") return <Join invite={key} onSeated={onSeated} />;
  if (page === "t") {
    return (
      <Notice title="You have no seat here yet">
        This address names a room, but only an invitation opens it. Ask your GM for the link: if you have played here
        before, you can pick your old name there.
      </Notice>
    );
  }
  return <Home onSeated={onSeated} />;
}

if (linkedSeat) takeFragment();
applyTheme("");
addEventListener("popstate", () => location.reload());
start(<App />);
