import { Ban, Pencil, PenLine, Star, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Form, FormFooter, Text } from "../../controls/Fields";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import type { Entry } from "../../protocol";
import { useView } from "../../room/hooks";

const LineEditor = lazy(async () => (await import("./LineEditor")).LineEditor);

function CaptionForm({ entry, done }: { entry: Entry; done(): void }) {
  const { value, change, save, ...edit } = useEdit({
    name: `caption:${entry.id}`,
    current: { caption: entry.caption },
    update: ({ was }, { caption }) => ({ type: "moment.caption", entry: entry.id, caption, was }),
    done,
  });
  const hint =
    entry.audience === "public"
      ? "It goes into the written story, and can open the next session."
      : "This line is not public, so its caption stays out of the recap and the public story.";
  return (
    <Form onSubmit={save}>
      <blockquote class="soft clamped">{entry.text}</blockquote>
      <Text
        label="What happened here?"
        focus
        hint={hint}
        value={value.caption}
        onInput={(caption) => change({ caption })}
      />
      <FormFooter form={edit} submit="Keep the caption" />
    </Form>
  );
}

const hasWords = (entry: Entry): boolean => entry.kind !== "roll" || entry.label !== "" || entry.notation.includes("[");

export function LineTools({ entry, when, close }: { entry: Entry; when: string; close(): void }) {
  const view = useView();
  const star = view.offerOn("moment.star", entry);
  const captionForm = () => <CaptionForm entry={entry} done={close} />;
  const [editing, setEditing] = useState(false);
  const own = "edited" in entry && view.offerOn("chat.edit", entry) && entry;
  if (own && editing) return <LineEditor message={own} done={close} />;
  return (
    <div class="line-tools row">
      {own && (
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Edit
        </Button>
      )}
      <CommandButton offer={star} fields={{ starred: !entry.starred }} icon={Star} onDone={close}>
        {entry.starred ? "Unstar" : "Star"}
      </CommandButton>
      {view.offerOn("moment.caption", entry) && (
        <PanelButton icon={PenLine} opens="Caption this moment" body={captionForm}>
          Caption
        </PanelButton>
      )}
      {entry.caption && (
        <CommandButton
          command={{ type: "moment.caption", entry: entry.id, caption: "" }}
          confirm="Remove the caption?"
          onDone={close}
        >
          Remove caption
        </CommandButton>
      )}
      <CommandButton
        offer={hasWords(entry) ? view.offerOn("chat.remove", entry) : undefined}
        icon={Trash2}
        look="danger"
        confirm="Delete these words for everyone, for good?"
        onDone={close}
      />
      <CommandButton offer={view.offerOn("chat.void", entry)} icon={Ban} look="danger" confirm="Void it for good?" />
      <time class="hint" dateTime={entry.at}>
        {when}
      </time>
    </div>
  );
}
