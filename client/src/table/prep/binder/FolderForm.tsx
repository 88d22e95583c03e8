import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, FormFooter, Text } from "../../../controls/Fields";
import { useCommand } from "../../../controls/useAction";
import type { Command } from "../../../protocol";

interface Props {
  title?: string;
  command(title: string): Command;
  done(): void;
}

export function FolderForm({ title: before = "", command, done }: Props) {
  const form = useCommand();
  const [title, setTitle] = useState(before);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.select(), []);
  return (
    <div ref={frame}>
      <Form onSubmit={async () => (await form.send(command(title))) && done()}>
        <Text label="The folder’s name" required value={title} onInput={setTitle} />
        <FormFooter form={form} submit="Save" onCancel={done} />
      </Form>
    </div>
  );
}
