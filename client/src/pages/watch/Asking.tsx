import { useState } from "preact/hooks";
import type { Poll, SuggestionBox } from "../../protocol";
import { useView } from "../../room/hooks";
import { PollBars, PollHead } from "../../spectators/Poll";
import { usePollOnShow } from "../../spectators/state";
import { useBallot, useCounted } from "./useBallot";

const SUGGESTION_LENGTH = 140;

function Voting({ poll }: { poll: Poll }) {
  const { send, problem } = useBallot("votes");
  const [counted, setCounted] = useCounted<number>("vote", poll.id);
  const [sending, setSending] = useState<{ option: number }>();
  async function vote(option: number) {
    const tap = { option };
    setSending(tap);
    if (await send({ poll: poll.id, option })) setCounted(option);
    setSending((latest) => (latest === tap ? undefined : latest));
  }
  let status = counted === undefined ? "Tap to vote." : "Your vote is counted. You can still change it.";
  if (sending) status = "Sending…";
  if (poll.counts) status = poll.winner === null ? "Voting is over. The GM decides." : "";
  const refused = !sending && !poll.counts && problem;
  return (
    <section class="watch-ask" aria-label="Poll">
      <PollHead poll={poll} until={poll.closes} />
      <PollBars poll={poll} chosen={sending?.option ?? counted} onVote={poll.counts ? undefined : vote} />
      <p class={refused ? "watch-note watch-problem" : "watch-note"} role="status">
        {refused || status}
      </p>
    </section>
  );
}

function Suggesting({ box }: { box: SuggestionBox }) {
  const { send, problem } = useBallot("suggestions");
  const [sent, setSent] = useCounted<string>("suggestion", box.id);
  const [text, setText] = useState("");
  async function submit(event: Event) {
    event.preventDefault();
    if (!(await send({ box: box.id, text }))) return;
    setSent(text);
    setText((now) => (now === text ? "" : now));
  }
  const status = sent ? `The GM has “${sent}”. Another would replace it.` : "Only the GM reads these.";
  return (
    <form class="watch-ask" aria-label="Suggestions" onSubmit={submit}>
      <p class="poll-status">Suggestions, please</p>
      <label class="poll-question serif" for="suggestion">
        {box.prompt}
      </label>
      <div class="watch-suggest">
        <input
          id="suggestion"
          required
          autocomplete="off"
          maxLength={SUGGESTION_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit">Send</button>
      </div>
      <p class={problem ? "watch-note watch-problem" : "watch-note"} role="status">
        {problem || status}
      </p>
    </form>
  );
}

/** What the GM is asking now, under the thumb. */
export function Asking() {
  const poll = usePollOnShow();
  const box = useView().find("suggestion_box");
  return poll || box ? (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div class="watch-asking" tabIndex={0}>
      {box && <Suggesting key={box.id} box={box} />}
      {poll && <Voting key={poll.id} poll={poll} />}
    </div>
  ) : null;
}
