import { Swords } from "lucide";
import { useState } from "preact/hooks";
import { Button, toCommand } from "../../../controls/Button";
import { Choice, Form, FormFooter, Text, toggled } from "../../../controls/Fields";
import { PanelButton } from "../../../controls/SidePanel";
import { useCommand } from "../../../controls/useAction";
import { useDraft } from "../../../controls/useDraft";
import type { Card, Offer } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { maxOf, optionsOf } from "../../../room/view";
import { charactersIn } from "../../characters/characters";

const MOST_LISTED = 4;

interface Props {
  /** From a proposal or a Conflict. */
  title?: string;
  done?(): void;
}

function OpeningForm({ offer, title: suggested = "", done }: Props & { offer: Offer }) {
  const view = useView();
  // A proposal that arrives meanwhile must not replace what is being written.
  const [given] = useState(suggested);
  const [{ title }, setDraft] = useDraft(`edge-challenge:${given}`, { title: given });
  const [excluded, setExcluded] = useState<string[]>([]);
  const [picking, setPicking] = useState(false);
  const { send, ...form } = useCommand();
  const picksCharacters = "characters" in offer.fields;
  const everyone = charactersIn(view).filter(({ id }) => optionsOf(offer, "characters").includes(id));
  const characters = everyone.map(({ id }) => id).filter((id) => !excluded.includes(id));
  const conflicts = given ? [] : view.all("card").filter(({ kind }) => kind === "conflict");
  async function submit() {
    if (!(await send(toCommand(offer, picksCharacters ? { title, characters } : { title })))) return;
    setDraft(null);
    done?.();
  }
  return (
    <Form onSubmit={submit}>
      <Text
        label="What is at stake?"
        focus
        max={maxOf(offer, "title")}
        required={offer.fields.title?.kind === "text" && offer.fields.title.required}
        placeholder="Get the ledger out before the tide"
        value={title}
        onInput={(title) => setDraft({ title })}
      />
      {conflicts.length > 0 && (
        <Choice
          label="Or face a Conflict"
          options={conflicts.map((card) => [card.title, card.title] as const)}
          value={title}
          onPick={(title) => setDraft({ title })}
        />
      )}
      {picksCharacters && !picking && everyone.length > MOST_LISTED && (
        <Button look="quiet" onClick={() => setPicking(true)}>
          All {everyone.length} are in. Choose…
        </Button>
      )}
      {picksCharacters && (picking || everyone.length <= MOST_LISTED) && (
        <Choice
          label="Who is in?"
          options={everyone.map(({ id, name }) => [id, name] as const)}
          value={characters}
          onPick={(id) => setExcluded(toggled(excluded, id))}
        />
      )}
      <FormFooter form={form} submit={picksCharacters ? "Call for dice" : "Ask the GM"} />
    </Form>
  );
}

/** The GM opens a challenge; a player proposes one. */
export function Opening({ title, done }: Props) {
  const view = useView();
  const offer = view.offer("challenge.open") ?? view.offer("challenge.propose");
  if (!offer) return null;
  const form = (close: () => void) => <OpeningForm offer={offer} title={title} done={done ?? close} />;
  return (
    <PanelButton look={view.gm ? "primary" : undefined} icon={Swords} opens={offer.label} body={form}>
      {offer.label}
    </PanelButton>
  );
}

export function ConflictActions({ card, close }: { card: Card; close(): void }) {
  return card.kind === "conflict" ? <Opening title={card.title} done={close} /> : null;
}
