import { useView } from "../../../room/hooks";
import { PollBars, PollHead } from "../../../spectators/Poll";
import { usePollOnShow } from "../../../spectators/state";
import "./spectators.css";

/** The poll, or else what the GM wants suggestions for. */
export function Body() {
  const poll = usePollOnShow();
  const box = useView().find("suggestion_box");
  if (poll) {
    return (
      <div class="rt-widget rt-poll" key={poll.id}>
        <PollHead poll={poll} until={poll.ends} />
        <PollBars poll={poll} />
      </div>
    );
  }
  return box ? (
    <div class="rt-widget rt-poll" key={box.id}>
      <p class="poll-status">Suggestions, please</p>
      <h2 class="poll-question">{box.prompt}</h2>
    </div>
  ) : null;
}
