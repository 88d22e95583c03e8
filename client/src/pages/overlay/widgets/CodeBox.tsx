import { useView } from "../../../room/hooks";
import { codeOnShow } from "../../../spectators/state";
import { WatchCode } from "../../../spectators/WatchCode";
import "./spectators.css";

export function Body() {
  const view = useView();
  const [page, poll] = [codeOnShow(view), view.find("poll")];
  return page ? (
    <div class="rt-widget rt-spectators">
      <WatchCode page={page} title={poll && !poll.counts ? "Vote on your phone" : "Join in on your phone"} />
    </div>
  ) : null;
}
