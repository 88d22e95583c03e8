import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Form, FormFooter, Stepper, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { Advance, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { useKit } from "../kit";
import { Parts } from "../sheets/Parts";
import { Dots } from "../sheets/Ratings";
import { advanceName, advanceWords, Request } from "./Requests";
import "./advancement.css";

const KINDS = [
  ["skill", "Skills"],
  ["attribute", "Attributes"],
  ["edge", "Edges"],
  ["art", "Arts"],
] as const;

function Row({ sheet, advance, free, asks }: { sheet: Sheet; advance: Advance; free: number; asks: boolean }) {
  const { max } = useKit().bounds.skill;
  const { kind, name, dots, price } = advance;
  return (
    <li class="row sp-advance">
      <span class="grow">{advanceName(advance)}</span>
      <Dots value={dots - 1} of={max} />
      <CommandButton
        command={{ type: "advance.buy", character: sheet.id, kind, name, dots, price }}
        label={`${asks ? "Ask" : "Buy"} for ${price}: ${advanceWords(advance)}`}
        disabled={(price ?? 0) > free}
      >
        {asks ? "Ask for" : "Buy for"} <span class="sp-price">{price}</span>
      </CommandButton>
    </li>
  );
}

function SomethingNew({ sheet, kind, submit }: { sheet: Sheet; kind: "edge" | "art"; submit: string }) {
  const { gm } = useView();
  const { bounds } = useKit();
  const [draft, setDraft] = useDraft(`advance:${sheet.id}:${kind}`, { name: "", text: "", price: 0 });
  const form = useCommand();
  const priced = gm && kind === "art";
  async function buy() {
    const price = priced ? draft.price : undefined;
    if (await form.send({ type: "advance.buy", character: sheet.id, kind, ...draft, price })) setDraft(null);
  }
  return (
    <Form onSubmit={buy}>
      <Text
        label={kind === "art" ? "A new Art" : "A new Edge"}
        required
        max={bounds.name.max}
        value={draft.name}
        onInput={(name) => setDraft({ ...draft, name })}
      />
      <Text
        label="What it does"
        rows={2}
        max={bounds.effect.max}
        value={draft.text}
        onInput={(text) => setDraft({ ...draft, text })}
      />
      {priced && (
        <Stepper
          label="Price"
          {...bounds.price}
          value={draft.price}
          onChange={(price) => setDraft({ ...draft, price })}
        />
      )}
      <FormFooter form={form} submit={submit} />
    </Form>
  );
}

/** Where a character's experience is spent. */
export function Advances({ sheet }: { sheet: Sheet }) {
  const view = useView();
  const rules = view.one("advancement_rules");
  const requests = view.all("advance_request").filter(({ character }) => character === sheet.id);
  const options = useQuery({ type: "advance.options", character: sheet.id }, [sheet, rules, requests]);
  const [kind, setKind] = useState<Advance["kind"]>("skill");
  if (!options) return null;
  const asks = rules.approval && !view.gm;
  const held = sheet.experience - options.experience;
  const submit = {
    edge: asks ? `Ask, for ${options.edge_price}` : `Buy, for ${options.edge_price}`,
    art: view.gm ? "Buy" : "Ask for a price",
  };
  return (
    <>
      <p class="sp-experience hint sp-purse" role="status">
        <b class="serif">{options.experience}</b> experience to spend
        {held > 0 && <span class="hint block">{held} more is held until the Storyguide answers.</span>}
      </p>
      {requests.map((request) => (
        <Request key={request.id} request={request} />
      ))}
      <Parts<Advance["kind"]> label="Spend it on" options={KINDS} value={kind} onPick={setKind} />
      <ul class="sp-advances">
        {options.advances
          .filter((advance) => advance.kind === kind)
          .map((advance) => (
            <Row key={advance.name} sheet={sheet} advance={advance} free={options.experience} asks={asks} />
          ))}
      </ul>
      {(kind === "edge" || kind === "art") && (
        <SomethingNew key={kind} sheet={sheet} kind={kind} submit={submit[kind]} />
      )}
    </>
  );
}
