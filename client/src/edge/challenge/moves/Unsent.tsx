import { Button, CommandButton } from "../../../controls/Button";
import { Text } from "../../../controls/Fields";
import { useDraft } from "../../../controls/useDraft";
import { useView } from "../../../room/hooks";

export const useConclusionDraft = (challenge: string) =>
  useDraft(`edge-conclusion:${challenge}`, { text: "", kind: "", title: "" });

/** The challenge for which this seat last typed a conclusion, and for which character, if any. */
export const useLastConcluded = () => useDraft("edge-concluding", { challenge: "", speaker: "" });

/** A conclusion that was being typed when its challenge ended. */
export function UnsentConclusion() {
  const view = useView();
  const [{ challenge, speaker }, setLast] = useLastConcluded();
  const [draft, setDraft] = useConclusionDraft(challenge);
  const sent = view
    .ofKind("conclusion")
    .some((told) => told.challenge === challenge && told.by === view.you.seat && !told.struck);
  const words = [draft.text, draft.kind && draft.title].filter(Boolean).join("\n");
  if (!words || sent || view.find("challenge")?.id === challenge) return null;
  function forget() {
    setDraft(null);
    setLast(null);
  }
  return (
    <section class="stack edge-move edge-unsent" aria-label="Your unsent conclusion">
      <Text
        label="It ended before you sent this"
        rows={1}
        value={words}
        onInput={(text) => setDraft({ text: text || " ", kind: "", title: "" })}
      />
      <div class="row end">
        <Button look="quiet" onClick={forget}>
          Discard
        </Button>
        <CommandButton
          command={{ type: "chat.say", text: speaker ? `/as ${speaker}: ${words}` : `/desc ${words}` }}
          onDone={forget}
        >
          Tell it anyway
        </CommandButton>
      </div>
    </section>
  );
}
