import { Flag } from "lucide";
import { useState } from "preact/hooks";
import { Button, type ButtonProps, Do, filled } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Choice, Form, Stepper, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { MomentumLine, Offer } from "../../protocol";
import { useQuery, useRoom, useSettled, useView } from "../../room/hooks";
import { classes } from "../../ui/look";
import { Arts } from "./Sheet";
import { sheetsIn } from "./sheets";

const PAGE = 30;

export function LedgerLine({ entry: { change, pool, name, why } }: { entry: MomentumLine }) {
  return (
    <p class="sp-line">
      <b class={classes("sp-change", change < 0 && "sp-spent")}>
        {change < 0 ? `−${-change}` : `+${change}`}
        <span class="unseen"> Momentum</span>
      </b>
      <span class="grow">
        {name}: <span class="soft">{why}</span>
      </span>
      <span class="hint">now {pool}</span>
    </p>
  );
}

function Ledger() {
  const [limit, setLimit] = useState(PAGE);
  const latest = useSettled().ofKind("momentum").at(-1)?.id;
  const lines = useQuery({ type: "feed.history", kinds: ["momentum"], limit }, latest)?.entries ?? [];
  return (
    <section>
      <h3 class="sp-rule">Ledger</h3>
      {lines.toReversed().map((entry) => entry.kind === "momentum" && <LedgerLine key={entry.id} entry={entry} />)}
      {!lines.length && <p class="hint">Starting a session gives one point for each player.</p>}
      {lines.length === limit && limit < 1000 && (
        <Button look="quiet" onClick={() => setLimit(Math.min(1000, limit * 4))}>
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
  const offered = useView().offer(type);
  const fact = type === "fact.propose";
  async function ask() {
    if (!(await send({ type, text }))) return;
    setText(null);
    close();
  }
  return (
    <Form class="row sp-level" onSubmit={ask}>
      <div class="grow">
        <Text {...{ label, placeholder }} required={fact} max={200} value={text} onInput={setText} />
      </div>
      <Button submit busy={busy} disabled={!offered}>
        {fact ? "Propose" : "Ask"} <span class="sp-price">−1</span>
      </Button>
      {refusal}
    </Form>
  );
}

function Adjust({ now }: { now: number }) {
  const [pool, setPool] = useState<number>();
  const [reason, setReason] = useState("");
  const { send, busy, refusal } = useCommand();
  async function adjust() {
    if (!(await send({ type: "momentum.adjust", pool: pool ?? now, reason }))) return;
    setPool(undefined);
    setReason("");
  }
  return (
    <Form class="row sp-level" onSubmit={adjust}>
      <Stepper label="Set the pool" min={0} max={99} value={pool ?? now} onChange={setPool} />
      <div class="grow">
        <Text label="Because" required max={200} value={reason} onInput={setReason} />
      </div>
      <Button submit busy={busy} disabled={(pool ?? now) === now}>
        Set
      </Button>
      {refusal}
    </Form>
  );
}

export function MomentumPanel({ close }: { close(): void }) {
  const view = useView();
  const { pool } = useSettled().one("momentum");
  const mine = sheetsIn(view).filter(({ seat, arts }) => seat === view.you.seat && arts.length);
  return (
    <>
      <div class="row tight">
        <b class="serif sp-pool">{pool}</b>
        <p class="hint">
          Anyone may spend it. On an open roll, 1 buys a hit and 2 rescue a failure. Failures and Bolster bring more.
        </p>
      </div>
      {view.gm && <Adjust now={pool} />}
      <Request type="fact.propose" label="Establish a fact" placeholder="The guard is my cousin" close={close} />
      <Request type="evidence.request" label="Find evidence" placeholder="About what?" close={close} />
      {mine.map((sheet) => (
        <section key={sheet.id}>
          <h3 class="sp-rule">{sheet.name}’s Arts</h3>
          <Arts sheet={sheet} onDone={close} />
        </section>
      ))}
      <Ledger />
    </>
  );
}

function Headcount({ offer, close }: { offer: Offer; close(): void }) {
  const { view, online } = useRoom();
  const seats = view.all("seat").filter(({ gm }) => !gm);
  const absent = seats.filter(({ id }) => !online.includes(id));
  const [counted, setCounted] = useState<number>();
  const [open_rolls, setOpenRolls] = useState("commit");
  // The number is the one that was asked about, so that two tabs start one session.
  const [asked] = useState(offer);
  const players = counted ?? seats.length - absent.length;
  const also = view.one("storypath_rules").storyguide_counts ? ", plus one for you" : "";
  return (
    <>
      <p>
        Momentum starts afresh at the number of players{also}. The pool holds {view.one("momentum").pool} now.
      </p>
      <Stepper
        label="Players here"
        hint={absent.length ? `Not online: ${absent.map(({ name }) => name).join(", ")}.` : undefined}
        min={0}
        max={50}
        value={players}
        onChange={setCounted}
      />
      {offer.fields.open_rolls && (
        <Choice
          label="Rolls are still in play"
          options={[
            ["commit", "Commit them as they stand"],
            ["void", "Void them"],
          ]}
          value={open_rolls}
          onPick={setOpenRolls}
        />
      )}
      <div class="row end">
        <Do
          look="primary"
          command={filled(asked, {
            players,
            absent: absent.map(({ id }) => id),
            open_rolls: offer.fields.open_rolls && open_rolls,
          })}
          onDone={close}
        >
          Begin
        </Do>
      </div>
    </>
  );
}

export function StartSession(button: ButtonProps) {
  const offer = useView().offer("session.start");
  if (!offer) return null;
  return (
    <Opener {...button} icon={Flag} opens={offer.label} body={(close) => <Headcount offer={offer} close={close} />}>
      {offer.label}
    </Opener>
  );
}
