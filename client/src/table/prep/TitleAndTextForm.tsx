import { useLayoutEffect, useRef } from "preact/hooks";
import { Form, FormFooter, Text } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import type { Command } from "../../protocol";
import type { Answer } from "../../room/connection";
import type { Page } from "./PageList";

type Wording = Pick<Page, "title" | "text">;

interface Props {
  /** What is being written, for its draft. */
  name: string;
  page?: Page;
  textLabel: string;
  /** For a new page. */
  create?(wording: Wording): Command;
  /** Called with no answer if the form was cancelled. */
  done(answer?: Answer): void;
}

export function TitleAndTextForm({ name, page, textLabel, create, done }: Props) {
  const edit = useEdit<Wording>({
    name: `${name}:${page?.id}`,
    current: { title: page?.title ?? "", text: page?.text ?? "" },
    create,
    update: (fields) =>
      page?.type === "scene"
        ? { type: "scene.edit", scene: page.id, ...fields }
        : { type: "handout.edit", handout: page?.id ?? "", ...fields },
    labels: { text: textLabel },
    done,
  });
  const { value: draft, change } = edit;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={frame}>
      <Form onSubmit={edit.save}>
        <Text label="Title" required value={draft.title} onInput={(title) => change({ title })} />
        <Text label={textLabel} rows={5} value={draft.text} onInput={(text) => change({ text })} />
        <FormFooter form={edit} submit="Save" onCancel={edit.discard} />
      </Form>
    </div>
  );
}
