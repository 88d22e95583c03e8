import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Form, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import { npcs } from "./voice";

const MOST_LISTED = 30;

export function VoicePicker({ close }: { close(): void }) {
  const view = useView();
  const [typed, setTyped] = useState("");
  const { send, busy, refusal } = useCommand();
  const name = typed.trim();
  const found = npcs(view).filter((npc) => npc.name.toLowerCase().includes(name.toLowerCase()));
  const exact = found.find((npc) => npc.name.toLowerCase() === name.toLowerCase());
  async function submit() {
    if (await send({ type: "voice.take", ...(exact ? { subject: exact.id } : { name }) })) close();
  }
  return (
    <Form onSubmit={submit}>
      <p class="soft">They step onto the stage. Speak aloud, or type their lines in the chat box.</p>
      <Text
        label="Their name"
        bare
        placeholder={npcs(view).length ? "Find someone, or make up a name" : "Make up a name"}
        max={maxOf(view.offer("voice.take"), "name")}
        value={typed}
        onInput={setTyped}
      />
      <div class="voice-list">
        {found.slice(0, MOST_LISTED).map(({ id, name, hidden }) => (
          <CommandButton
            key={id}
            look="bare"
            class="list-row"
            pressed={view.find("voice")?.subject === id}
            command={{ type: "voice.take", subject: id }}
            onDone={close}
          >
            <Avatar seat={null} subject={id} name={name} />
            <span>
              <span class="serif">{name}</span>
              {hidden && <span class="hint block"> Hidden: the table gets only the name</span>}
            </span>
          </CommandButton>
        ))}
      </div>
      {found.length > MOST_LISTED && <p class="hint">Type a name to find the other {found.length - MOST_LISTED}.</p>}
      {name && !exact && (
        <Button submit look="primary" busy={busy}>
          <span class="one-line">Speak as “{name}”</span>
        </Button>
      )}
      {refusal}
      <CommandButton offer={view.offer("voice.drop")} look="quiet" onDone={close} />
    </Form>
  );
}
