import { useView } from "../../../room/hooks";
import { codeOnShow } from "../../../spectators/state";
import { WatchCode } from "../../../spectators/WatchCode";
import "./spectators.css";

export function Body() {
  const page = codeOnShow(useView());
  return page ? (
    <div class="rt-widget rt-spectators">
      <WatchCode page={page} title="Join in on your phone" />
    </div>
  ) : null;
}
