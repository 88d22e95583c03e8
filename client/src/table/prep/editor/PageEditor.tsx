import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice, Form, FormFooter, Switch, Text } from "../../../controls/Fields";
import { useEdit } from "../../../controls/useEdit";
import { useQuery, useView } from "../../../room/hooks";
import { maxOf } from "../../../room/view";
import { isPlayers, type PageKind, readersOf } from "../kinds";
import { PlayableText } from "../page/PlayableText";
import type { Page } from "../page/usePage";
import { MarkdownBox } from "./MarkdownBox";
import "./editor.css";

const PLACEHOLDERS: Record<Props["kind"], string> = {
  scene: "What the table sees and hears.\n\n> [!secret]\n> What only you know.\n\nType [[ to link to a clue or an NPC.",
  handout: "A letter, a map’s key, or notes of your own.\n\nType [[ to link to another page.",
  clue: "What they find.\n\n> [!secret]\n> What it means.",
  npc: "How they look and talk.\n\n> [!secret]\n> What they want.",
  random_table: "1. One result on each line\n2. Or a Markdown table, with its dice in the first column",
  ready_made: "Who they are, for whoever might play them.",
  journal_page: "What happened, whom we suspect, what we owe.\n\nType [[ to link to a clue or a person.",
  private_note: "Plans, doubts and things to remember.\n\nType [[ to link to a clue or a person.",
};

type Mode = "write" | "preview" | "table";

function Preview({ text, page, forTable }: { text: string; page?: string; forTable: boolean }) {
  const { gm } = useView();
  const nodes = useQuery({ type: "page.preview", text, page, for_table: forTable })?.nodes;
  return (
    <section class="page-text page-preview" aria-label="Preview">
      {nodes?.length === 0 && <p class="soft">There is nothing to read.</p>}
      {nodes && <PlayableText nodes={nodes} marksMissing={gm && !forTable} />}
    </section>
  );
}

interface Props {
  kind: PageKind | "ready_made";
  /** Left out for a new page. */
  page?: Page;
  folder?: string;
  /** It is given a new page's id. */
  done(id?: string): void;
}

export function PageEditor({ kind, page, folder, done }: Props) {
  const view = useView();
  const [mode, setMode] = useState<Mode>("write");
  const id = page?.document.id;
  const edit = useEdit({
    name: `page:${id ?? `new-${kind}`}`,
    current: { title: page?.document.title ?? "", text: page?.text ?? "", markdown: page?.document.markdown ?? true },
    create:
      !page && kind !== "ready_made" && (({ title, text }) => ({ type: "page.create", kind, title, text, folder })),
    update: ({ was, ...fields }) => ({
      type: "page.edit",
      page: id ?? "",
      ...fields,
      // The old text is not sent back, since the two together may not fit one message.
      // The journal's pages are shorter, and need it for the merge.
      was:
        "text" in was && !isPlayers(kind)
          ? { ...was, text: { digest: was.text === page?.text ? page?.digest : "" } }
          : was,
    }),
    done: (answer) => done(answer?.page?.toString()),
  });
  const { title, text, markdown } = edit.value;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The side panel is moved into its place first, which would take the focus away again.
    queueMicrotask(() => frame.current?.querySelector<HTMLElement>(page ? "textarea" : "input")?.focus());
  }, []);
  const most =
    maxOf(view.offer("page.create", { kind }) ?? view.offer("page.create"), "text") ?? Number.POSITIVE_INFINITY;
  const over = text.length > most ? [...text].length - most : 0;
  const readers = readersOf(view, kind);
  const modes: [Mode, string][] = [
    ["write", "Write"],
    ["preview", "Preview"],
  ];
  if (view.gm && kind !== "random_table" && !isPlayers(kind)) modes.push(["table", "As players"]);
  return (
    <div ref={frame} class="page-editor">
      <Form onSubmit={() => over > 0 || edit.save()}>
        {readers && <p class="hint">{readers}</p>}
        <Text
          label="Title"
          bare
          placeholder="Title"
          required
          value={title}
          onInput={(title) => edit.change({ title })}
        />
        {page && !page.document.markdown && (
          <Switch
            label="Formatting"
            hint="This page is plain text. With formatting it is read as Markdown."
            on={markdown}
            onChange={(markdown) => edit.change({ markdown })}
          />
        )}
        {markdown && over <= 0 && <Choice label="View" bare options={modes} value={mode} onPick={setMode} />}
        {mode === "write" || !markdown ? (
          <MarkdownBox
            value={text}
            placeholder={PLACEHOLDERS[kind]}
            formatted={markdown}
            secrets={view.gm && !isPlayers(kind)}
            onInput={(text) => edit.change({ text })}
          />
        ) : (
          <Preview key={mode} text={text} page={id} forTable={mode === "table"} />
        )}
        <FormFooter form={edit} submit="Save" onCancel={edit.discard}>
          {over > 0 && (
            <span class="refusal" role="alert">
              This is {over.toLocaleString()} over the limit of {most.toLocaleString()} characters. Move some of it to
              another page.
            </span>
          )}
        </FormFooter>
      </Form>
    </div>
  );
}
