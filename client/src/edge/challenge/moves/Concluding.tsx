import { Feather } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { Choice, Text } from "../../../controls/Fields";
import { useView } from "../../../room/hooks";
import { maxOf, optionsOf } from "../../../room/view";
import { CARD_KINDS } from "../../../ui/stage/CardFace";
import type { MoveProps } from "./move";
import { WithPrompt } from "./Prompt";
import { useConclusionDraft, useLastConcluded } from "./Unsent";
import { openVetoes } from "./Vetoes";

export function Concluding({ challenge, hand }: MoveProps) {
  const view = useView();
  const offer = view.offer("challenge.conclude");
  const [draft, setDraft] = useConclusionDraft(challenge.id);
  const [, setLast] = useLastConcluded();
  const [bringing, setBringing] = useState(false);
  const { text, kind, title } = draft;
  const kinds = Object.entries(CARD_KINDS).filter(([each]) => optionsOf(offer, "card_kind").includes(each));
  const undecided = [...new Set(openVetoes(view, challenge).map(({ name }) => name))];
  const closes = `${new Intl.ListFormat("en").format(undecided)} may still veto a 6. Concluding ends that chance.`;
  const forget = () => setDraft(null);
  function write(part: Partial<typeof draft>) {
    setDraft({ ...draft, ...part });
    setLast({ challenge: challenge.id, speaker: hand.character ? hand.name : "" });
  }
  return (
    <>
      <WithPrompt hand={hand}>
        <Text
          grow
          label="The last word is yours"
          rows={2}
          max={maxOf(offer, "text")}
          placeholder={offer?.hint}
          value={text}
          onInput={(text) => write({ text })}
        />
      </WithPrompt>
      {(bringing || kind) && (
        <div class="row spread edge-more-actions">
          <Choice
            label="It leads to"
            bare
            options={kinds.map(([each, { name }]) => [each, `+ ${name}`] as const)}
            value={kind}
            onPick={(picked) => setDraft({ ...draft, kind: picked === kind ? "" : picked })}
          />
        </div>
      )}
      {kind && (
        <Text
          label="The card's title"
          bare
          max={maxOf(offer, "card_title")}
          placeholder="What does it bring in?"
          value={title}
          onInput={(title) => write({ title })}
        />
      )}
      <div class="row end edge-more-actions">
        {!bringing && !kind && (
          <Button look="quiet" title="Bring in a card that it leads to" onClick={() => setBringing(true)}>
            Leads to…
          </Button>
        )}
        <CommandButton offer={view.offer("conclusion.hand_over")} look="quiet" onDone={forget} />
        <CommandButton
          offer={offer}
          fields={kind ? { text, card_kind: kind, card_title: title } : { text }}
          look="primary"
          icon={Feather}
          confirm={undecided.length ? closes : undefined}
          disabled={Boolean(kind) && !title.trim()}
          onDone={forget}
        >
          Conclude
        </CommandButton>
      </div>
    </>
  );
}
