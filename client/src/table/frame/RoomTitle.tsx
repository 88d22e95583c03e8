import { GAMES } from "../../games";
import { useView } from "../../room/hooks";

/** The room's title, its game and its session. */
export function RoomTitle({ as: Title }: { as: "h1" | "p" }) {
  const view = useView();
  const { title, on_air } = view.one("settings");
  const { number } = view.one("session");
  return (
    <div class="room-title">
      <Title class="serif one-line">{title}</Title>
      <p class="eyebrow one-line">
        {on_air && <span class="on-air">On air</span>}
        {GAMES[view.game]?.title}
        {number > 0 && ` · Session ${number}`}
      </p>
    </div>
  );
}
