import { ChevronDown } from "lucide";
import { Icon } from "../ui/Icon";
import { PollBars, PollHead, TimeLeft } from "./Poll";
import { usePollOnShow } from "./state";
import "./poll-line.css";

/** A compact stage has no room for the poll, so a seat gets one line that unfolds to the bars. */
export function PollLine() {
  const poll = usePollOnShow();
  if (!poll) return null;
  return (
    <details class="poll-line" key={poll.id}>
      <summary class="row tight">
        <span class="eyebrow">{poll.winner === null ? "Poll" : "Poll result"}</span>
        <span class="grow one-line serif">{poll.winner === null ? poll.question : poll.options[poll.winner]}</span>
        {poll.ends && !poll.counts && <TimeLeft until={poll.ends} />}
        <Icon of={ChevronDown} />
      </summary>
      <div class="poll-line-bars">
        <PollHead poll={poll} until={null} />
        <PollBars poll={poll} />
      </div>
    </details>
  );
}
