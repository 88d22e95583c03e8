import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Stepper, Submit, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import { useQuery, useSettled, useView } from "../../room/hooks";
import { LedgerLine } from "../feed";
import { useKit } from "../kit";
import { Arts } from "../sheets/Arts";
import { sheetsIn } from "../sheets/sheets";
import { StartSession } from "./StartSession";

const PAGE = 30;
const MOST_LINES = 1000;

function Ledger() {
  const [limit, setLimit] = useState(PAGE);
  const latest = useSettled().ofKind("momentum").at(-1)?.id;
  const lines = useQuery({ type: "feed.history", kinds: ["momentum"], limit }, latest)?.entries ?? [];
  return (
    <section>
      <h3 class="sp-heading">Ledger</h3>
      {lines.toReversed().map((entry) => entry.kind === "momentum" && <LedgerLine key={entry.id} entry={entry} />)}
      {!lines.length && <p class="hint">Starting a session gives one point for each player.</p>}
      {lines.length === limit && limit < MOST_LINES && (
        <Button look="quiet" onClick={() => setLimit(Math.min(MOST_LINES, limit * 4))}>
          Earlier lines
        </Button>
      )}
    </section>
  );
}

interface RequestProps {
  type: "fact.propose" | "evidence.request";
  label: string;
  placeholder: string;
  close(): void;
}

function Request({ type, label, placeholder, close }: RequestProps) {
  const [text, setText] = useDraft(type, "");
  const { send, busy, refusal } = useCommand();
  const offer = useView().offer(type);
  const { max } = useKit().bounds.phrase;
  const fact = type === "fact.propose";
  async function ask() {
    if (!(await send({ type, text }))) return;
    setText(null);
    close();
  }
  return (
    <Form class="row bottom" onSubmit={ask}>
      <Text grow {...{ label, placeholder }} required={fact} max={max} value={text} onInput={setText} />
      <Button submit busy={busy} disabled={!offer}>
        {fact ? "Propose" : "Ask"} {offer && <span class="sp-price">−{offer.cost}</span>}
      </Button>
      {refusal}
    </Form>
  );
}

function Adjust({ now }: { now: number }) {
  // Sent as a difference, so that Momentum spent while the reason is being typed stays spent.
  const [by, setBy] = useState(0);
  const [reason, setReason] = useDraft("momentum-reason", "");
  const { bounds } = useKit();
  const { send, ...form } = useCommand();
  async function adjust() {
    if (!(await send({ type: "momentum.adjust", by, reason }))) return;
    setBy(0);
    setReason(null);
  }
  return (
    <Form class="row bottom" onSubmit={adjust}>
      <Stepper
        label="Set the pool"
        {...bounds.points}
        value={Math.max(0, now + by)}
        onChange={(pool) => setBy(pool - now)}
      />
      <Text grow label="Because" required max={bounds.phrase.max} value={reason} onInput={setReason} />
      <Submit form={form} text="Set" disabled={by === 0} />
    </Form>
  );
}

export function MomentumPanel({ close }: { close(): void }) {
  const view = useView();
  const { pool } = useSettled().one("momentum");
  const mine = sheetsIn(view).filter(({ seat }) => seat === view.you.seat);
  return (
    <>
      <div class="row tight">
        <b class="serif sp-pool">{pool}</b>
        <p class="hint">
          Anyone may spend it. On an open roll, 1 buys a hit and 2 rescue a failure. Failures and Bolster bring more.
        </p>
      </div>
      {view.offer("momentum.adjust") && <Adjust now={pool} />}
      <Request type="fact.propose" label="Establish a fact" placeholder="The guard is my cousin" close={close} />
      <Request type="evidence.request" label="Find evidence" placeholder="About what?" close={close} />
      {mine.map((sheet) => (
        <Arts key={sheet.id} title={`${sheet.name}’s Arts`} sheet={sheet} onDone={close} />
      ))}
      {view.offer("session.start") && (
        <div class="row">
          <StartSession look="quiet" />
        </div>
      )}
      <Ledger />
    </>
  );
}
