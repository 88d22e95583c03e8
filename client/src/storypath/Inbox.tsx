import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, CommandButton, toCommand } from "../controls/Button";
import { Form, Text } from "../controls/Fields";
import { useCommand } from "../controls/useAction";
import { useDraft } from "../controls/useDraft";
import type { MomentumRequest, Offer, Twist } from "../protocol";
import { useRoom, useSettled, useView } from "../room/hooks";
import { optionsOf } from "../room/view";
import { recentOutcomes } from "./actions/actions";
import { VoidQuestion } from "./actions/Voiding";
import { AdvanceInbox } from "./advancement/Requests";
import { SameCharacter } from "./sheets/SameCharacter";
import { pairWords } from "./wording";

const EVIDENCE = [
  ["title", "What do they find?"],
  ["text", "Any details, for its card"],
] as const;

interface ReplyProps {
  /** The offer that the answer fills in, with any `fields` that are known already. */
  offer: Offer | undefined;
  fields?: object;
  draft: string;
  /** Each is a text field of the offer. The later ones appear once the first has words. */
  lines: readonly (readonly [field: string, label: string, start?: string])[];
  /** What the button says while nothing is written, if that is an answer too. */
  unwritten?: string;
  children: ComponentChildren;
  /** Ready answers, offered ahead of the box. */
  ready?: ComponentChildren;
  other?: ComponentChildren;
  onWrite?(): void;
}

/** A question that the Storyguide answers in writing. */
function Reply({ offer, fields, draft, lines, unwritten, children, ready, other, onWrite }: ReplyProps) {
  const blank = Object.fromEntries(lines.map(([field, , start = ""]) => [field, start]));
  const [texts, setTexts] = useDraft(draft, blank);
  const { send, busy, refusal } = useCommand();
  if (!offer) return null;
  const written = Object.values(texts).some(Boolean);
  const line = ([name, label]: ReplyProps["lines"][number], at: number) => {
    const field = offer.fields[name];
    function write(text: string) {
      setTexts({ ...texts, [name]: text });
      onWrite?.();
    }
    return (
      <Text
        key={name}
        {...{ label, placeholder: label, bare: true, rows: at ? 2 : 1, enterSubmits: !at }}
        {...(field?.kind === "text" && { max: field.max, required: field.required })}
        value={texts[name] ?? ""}
        onInput={write}
      />
    );
  };
  const answer = async () => (await send(toCommand(offer, { ...fields, ...texts }))) && setTexts(null);
  return (
    <Form class="panel inbox row sp-reply" onSubmit={answer}>
      <p>{children}</p>
      {ready}
      <div class="grow stack">{lines.slice(0, written ? undefined : 1).map(line)}</div>
      <Button submit look={written ? "primary" : undefined} busy={busy}>
        {(!written && unwritten) || offer.label}
      </Button>
      {other}
      {refusal}
    </Form>
  );
}

function SceneClues({ request }: { request: string }) {
  const offers = useView().offered("evidence.supply_clue", { request });
  return offers.length ? (
    <fieldset class="field" style={{ flexBasis: "100%" }}>
      <legend class="field-label">Unfound clues in this scene</legend>
      <div class="row">
        {offers.map((offer) => (
          <CommandButton key={offer.args.clue} offer={offer}>
            <span class="one-line">{offer.label}</span>
          </CommandButton>
        ))}
      </div>
    </fieldset>
  ) : null;
}

function RequestReply({ request: { id, kind, name, text } }: { request: MomentumRequest }) {
  const view = useView();
  const about = { request: id };
  const approve = view.offer("fact.approve", about);
  const offer = approve ?? view.offer("evidence.supply", about);
  const refund = <CommandButton offer={view.offerFor("request.refund", about)} look="quiet" />;
  const asks = (
    <>
      <b>{name}</b> spends Momentum on {kind === "fact" ? "a fact" : "evidence"}
      {text && !approve ? `: “${text}”` : "."}
    </>
  );
  if (!view.gm) {
    return (
      <div class="panel row end sp-reply" role="status">
        <p>
          {asks} <span class="hint block">The Storyguide will answer.</span>
        </p>
        {refund}
      </div>
    );
  }
  return (
    <Reply
      offer={offer}
      draft={`request:${id}`}
      lines={approve ? [["text", "The fact", text]] : EVIDENCE}
      ready={<SceneClues request={id} />}
      other={refund}
    >
      {asks}
    </Reply>
  );
}

function TwistReply({ twist: { id, name, label, result }, onWrite }: { twist: Twist; onWrite(): void }) {
  return (
    <Reply
      offer={useView().offer("twist.tell", { twist: id })}
      fields={{ twist: id }}
      draft={`twist:${id}`}
      lines={[["text", "What changes?"]]}
      unwritten="Said aloud"
      onWrite={onWrite}
    >
      {result} for <b>{name}</b>: {label}. <span class="soft">The story moves on.</span>
    </Reply>
  );
}

export function Inbox() {
  const { view, online } = useRoom();
  const settled = useSettled();
  const [begun, setBegun] = useState<string | null>(null);
  // Ask about a twist only while its failure is on the stage, or while an answer is being typed.
  const twist =
    settled.find("twist", begun) ??
    settled.all("twist").findLast(({ id }) => recentOutcomes(settled).some(({ action }) => action === id));
  const count = view.offer("session.count");
  const late = view.all("seat").filter(({ id }) => optionsOf(count, "seat").includes(id) && online.includes(id));
  return (
    <>
      {view.gm &&
        view.all("action").map(
          ({ id, name, reading, suggestion }) =>
            suggestion && (
              <div key={id} class="panel inbox row" role="status">
                <p class="grow sp-question">
                  <b>{name}</b> suggests <b>{pairWords(suggestion)}</b> instead of {reading}.
                </p>
                <CommandButton offer={view.offer("action.answer", { action: id, accept: true })} look="primary" />
                <CommandButton offer={view.offer("action.answer", { action: id, accept: false })} look="quiet" />
              </div>
            ),
        )}
      {view.all("momentum_request").map((request) => (
        <RequestReply key={request.id} request={request} />
      ))}
      <AdvanceInbox />
      <SameCharacter />
      <VoidQuestion />
      {late.slice(0, 1).map(({ id, name }) => (
        <div key={id} class="panel inbox row" role="status">
          <p class="grow sp-question">
            <b>{name}</b> arrived after the session began.
            {late.length > 1 && <span class="hint block">And {late.length - 1} more to count in.</span>}
          </p>
          <CommandButton offer={view.offer("session.count", { add: true })} fields={{ seat: id }} look="primary" />
          <CommandButton offer={view.offer("session.count", { add: false })} fields={{ seat: id }} look="quiet" />
        </div>
      ))}
      {twist && <TwistReply key={twist.id} twist={twist} onWrite={() => setBegun(twist.id)} />}
    </>
  );
}
