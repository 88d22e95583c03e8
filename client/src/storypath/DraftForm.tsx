import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button";
import { Form } from "../controls/Fields";
import type { Edit } from "../controls/useEdit";

interface Props {
  class?: string;
  edit: Pick<Edit<object>, "save" | "discard" | "busy" | "refusal">;
  children: ComponentChildren;
}

/** A long form in a dialog, with Discard and Save in reach at its foot. */
export function DraftForm({ edit, children, ...form }: Props) {
  const { save, discard, busy, refusal } = edit;
  return (
    <Form {...form} onSubmit={save}>
      {children}
      <div class="sp-footer row end">
        {refusal}
        <Button look="quiet" onClick={discard}>
          Discard
        </Button>
        <Button submit look="primary" busy={busy}>
          Save
        </Button>
      </div>
    </Form>
  );
}
