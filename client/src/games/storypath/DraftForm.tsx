import type { ComponentChildren } from "preact";
import { Button } from "../../controls/Button";
import { Form } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import type { Command } from "../../protocol";

interface Props {
  class?: string;
  command: Command;
  /** The draft was saved or discarded. */
  onDone(): void;
  children: ComponentChildren;
}

/** A long form in a dialog, with Discard and Save in reach at its foot. */
export function DraftForm({ command, onDone, children, ...form }: Props) {
  const { send, busy, refusal } = useCommand();
  return (
    <Form {...form} onSubmit={async () => (await send(command)) && onDone()}>
      {children}
      <div class="sp-foot row end">
        <Button look="quiet" onClick={onDone}>
          Discard
        </Button>
        <Button submit look="primary" busy={busy}>
          Save
        </Button>
        {refusal}
      </div>
    </Form>
  );
}
