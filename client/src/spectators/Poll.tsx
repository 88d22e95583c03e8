import { Check } from "lucide";
import { minutesAndSeconds } from "../games/wording";
import type { Poll } from "../protocol";
import { useSecondsLeft } from "../stage/pages/Countdown";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { sum } from "../ui/sum";
import { useCounts, votesText } from "./state";
import "./poll.css";

export function TimeLeft({ until }: { until: string }) {
  const seconds = useSecondsLeft(until);
  return (
    <span class="poll-time" role="timer">
      {seconds > 0 ? minutesAndSeconds(seconds) : "Last votes"}
    </span>
  );
}

function phase({ counts, winner }: Poll): string {
  if (!counts) return "Poll";
  if (winner !== null) return "The result";
  return sum(counts) ? "A tie" : "Closed";
}

/** `until` is what it counts down to. */
export function PollHead({ poll, until }: { poll: Poll; until: string | null }) {
  const total = sum(useCounts(poll));
  return (
    <div class="poll-head">
      <p class="poll-status">
        <span>
          {phase(poll)} · {votesText(total)}
        </span>
        {until && !poll.counts && <TimeLeft until={until} />}
      </p>
      <h2 class="poll-question">{poll.question}</h2>
    </div>
  );
}

interface Props {
  poll: Poll;
  /** The option that this browser voted for. */
  chosen?: number;
  /** Makes the bars buttons. */
  onVote?(option: number): void;
}

/** Numbered from 1, as chat types them. */
export function PollBars({ poll, chosen, onVote }: Props) {
  const counts = useCounts(poll);
  const total = sum(counts);
  return poll.options.map((option, index) => {
    const share = total ? (counts[index] ?? 0) / total : 0;
    const name = classes("poll-option", poll.winner === index && "poll-winner", chosen === index && "poll-chosen");
    const parts = (
      <>
        <span class="poll-bar" style={{ transform: `scaleX(${share})` }} />
        <span class="poll-number">{chosen === index ? <Icon of={Check} /> : index + 1}</span>
        <span class="poll-words">{option}</span>
        <span class="poll-share">{total ? `${Math.round(100 * share)}%` : ""}</span>
      </>
    );
    return onVote ? (
      <button key={index} type="button" class={name} aria-pressed={chosen === index} onClick={() => onVote(index)}>
        {parts}
      </button>
    ) : (
      <div key={index} class={name}>
        {parts}
      </div>
    );
  });
}
