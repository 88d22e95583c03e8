import { Check, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Text } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import { useView } from "../../room/hooks";
import { type EntryOf, maxOf } from "../../room/view";

interface Props {
  message: EntryOf<"chat" | "emote" | "speech" | "whisper">;
  done(): void;
}

/** Rewords one's own line, where it stands in the feed. */
export function LineEditor({ message: { id, said, parts }, done }: Props) {
  const typed = parts.map((part) => (typeof part === "string" ? part : `[[${part.notation}]]`)).join("") || said;
  const edit = useEdit({
    name: `line:${id}`,
    current: { text: typed },
    update: ({ was }, { text }) => ({ type: "chat.edit", entry: id, text, was }),
    done,
  });
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current?.querySelector("textarea");
    box?.focus();
    box?.setSelectionRange(box.value.length, box.value.length);
    frame.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes Escape from the controls inside it
    <div ref={frame} class="line-tools" onKeyDown={({ key }) => key === "Escape" && edit.discard()}>
      <Form class="line-editor" onSubmit={edit.save}>
        <Text
          label="Your line"
          bare
          rows={1}
          enterSubmits
          required
          max={maxOf(useView().offer("chat.edit"), "text")}
          value={edit.value.text}
          onInput={(text) => edit.change({ text })}
        />
        <Button submit look="primary" icon={Check} label="Save" busy={edit.busy} />
        <Button look="quiet" icon={X} label="Cancel" onClick={edit.discard} />
        {edit.refusal}
      </Form>
    </div>
  );
}
