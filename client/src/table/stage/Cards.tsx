import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Text } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import type { Card, PlayCard } from "../../protocol";
import { useView } from "../../room/hooks";
import { CARD_KINDS, CardFace } from "../../ui/stage/CardFace";
import { useGame } from "../feature";
import { Slot } from "../Slot";

const HINTS: Record<PlayCard["kind"], string> = {
  plot_point: "Anything that moves the plot: a letter, a rumour, a knock at the door.",
  extra: "Someone the characters meet: an ally, a rival, a stranger.",
  conflict: "A threat to the characters. It need not be a fight.",
};

export function CardForm({ card, close }: { card?: Card; close(): void }) {
  const edit = useEdit({
    name: `card:${card?.id}`,
    current: { kind: "plot_point" as PlayCard["kind"], title: card?.title ?? "", text: card?.text ?? "" },
    create: !card && ((value) => ({ type: "card.play", ...value })),
    update: (fields) => ({ type: "card.edit", card: card?.id ?? "", ...fields }),
    labels: { text: "More about it" },
    done: close,
  });
  const { value: draft, change } = edit;
  const kinds = (Object.keys(HINTS) as PlayCard["kind"][]).map((kind) => [kind, CARD_KINDS[kind].name] as const);
  return (
    <Form onSubmit={edit.save}>
      {!card && (
        <Choice
          label="Kind of card"
          bare
          options={kinds}
          value={draft.kind}
          hint={HINTS[draft.kind]}
          onPick={(kind) => change({ kind })}
        />
      )}
      <Text label="Title" required focus value={draft.title} onInput={(title) => change({ title })} />
      <Text label="More about it" rows={3} value={draft.text} onInput={(text) => change({ text })} />
      <FormFooter form={edit} submit={card ? "Save" : "Bring it in"} onCancel={card && edit.discard} />
    </Form>
  );
}

export function CardPanel({ id, close }: { id: string; close(): void }) {
  const view = useView();
  const { CardActions } = useGame();
  const [editing, setEditing] = useState(false);
  const about = { card: id };
  const card = view.find("card", id);
  if (!card) return null;
  if (editing) return <CardForm card={card} close={() => setEditing(false)} />;
  return (
    <>
      <p class="eyebrow">{CARD_KINDS[card.kind].name}</p>
      {card.text && <p class="prose serif">{card.text}</p>}
      <div class="row">
        {CardActions && <CardActions card={card} close={close} />}
        {view.offer("card.edit", about) && <Button onClick={() => setEditing(true)}>Reword</Button>}
        {card.kind === "extra" && <Slot name="SubjectTools" subject={card.id} />}
        <CommandButton offer={view.offerFor("card.retire", about)} look="quiet" />
      </div>
    </>
  );
}

export function Cards() {
  return (
    <section class="stack">
      <h2 class="eyebrow">In play</h2>
      <ul class="cards">
        {useView()
          .all("card")
          .map((card) => (
            <li key={card.id}>
              <PanelButton
                look="bare"
                class="card-button"
                opens={card.title}
                body={(close) => <CardPanel id={card.id} close={close} />}
              >
                <CardFace card={card} />
              </PanelButton>
            </li>
          ))}
      </ul>
    </section>
  );
}
