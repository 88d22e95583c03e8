import "../../ui/theme.css";
import "../../controls/controls.css";
import "./home.css";
import { useState } from "preact/hooks";
import { base, route, takeFragment } from "../../room/address";
import { type KnownRoom, knownRoom, rememberRoom } from "../../room/known";
import { dress } from "../../ui/look";
import { start } from "../../ui/start";
import { Home } from "./Home";
import { Join } from "./Join";
import { Notice } from "./Notice";
import { OtherSeat } from "./OtherSeat";
import { Seated } from "./Seated";

function App() {
  const [page, key = ""] = route();
  const [seat, setSeat] = useState<KnownRoom | undefined>(() => {
    const token = page === "t" && takeFragment();
    return token ? { room: key, token } : page === "t" ? knownRoom(key) : undefined;
  });
  const [held, setHeld] = useState(() => {
    const known = seat && knownRoom(seat.room);
    return known?.name && known.token !== seat?.token ? known : undefined;
  });
  function choose(chosen: KnownRoom) {
    setHeld(undefined);
    setSeat(chosen);
  }
  function sit({ room, token }: KnownRoom) {
    rememberRoom({ ...knownRoom(room), room, token });
    // From here on the address bar shows only the room's name, which grants nothing.
    history[page === "r" ? "replaceState" : "pushState"](null, "", `${base}t/${room}`);
    setSeat({ room, token });
  }
  if (seat && held) return <OtherSeat held={held} linked={seat} choose={choose} />;
  if (seat) return <Seated token={seat.token} />;
  if (page === "r") return <Join invite={key} sit={sit} />;
  if (page === "t") {
    return (
      <Notice title="You have no seat here yet">
        This address names a room, but only an invitation opens it. Ask your GM for the link: if you have played here
        before, you can pick your old name there.
      </Notice>
    );
  }
  return <Home sit={sit} />;
}

dress("");
addEventListener("popstate", () => location.reload());
start(<App />);
