import { ArrowLeft, type IconNode, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Text } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import { PictureSpace } from "../../hosting/Upload";
import type { Command, Handout, Scene } from "../../protocol";
import { pictureUrl } from "../../room/address";
import type { Answer } from "../../room/connection";
import { Icon } from "../../ui/Icon";

type Page = Scene | Handout;
type Wording = Pick<Page, "title" | "text">;

interface WordingProps {
  /** What is being written, for its draft. */
  name: string;
  page?: Page;
  textLabel: string;
  /** For a new page. */
  create?(wording: Wording): Command;
  /** With no answer, the writing was given up. */
  done(answer?: Answer): void;
}

export function WordingForm({ name, page, textLabel, create, done }: WordingProps) {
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
  const { value: draft, change, busy, refusal } = edit;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={frame}>
      <Form onSubmit={edit.save}>
        <Text label="Title" required value={draft.title} onInput={(title) => change({ title })} />
        <Text label={textLabel} rows={5} value={draft.text} onInput={(text) => change({ text })} />
        <div class="row end">
          {refusal}
          <Button look="quiet" onClick={edit.discard}>
            Cancel
          </Button>
          <Button submit look="primary" busy={busy}>
            Save
          </Button>
        </div>
      </Form>
    </div>
  );
}

interface ShelfProps<P extends Page> {
  pages: readonly P[];
  icon: IconNode;
  /** The words on the way back to the shelf, and on the way to a new page. */
  all: string;
  add: string;
  empty: string;
  badge(page: P): { words: string; lit: boolean };
  /** `done` is given the new page's id, if one was made. */
  form(done: (id?: string | number) => void): ComponentChildren;
  open(page: P): ComponentChildren;
}

function Opened({
  back,
  words,
  title,
  children,
}: {
  back(): void;
  words: string;
  title: string;
  children: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <>
      <div class="row tight">
        <Button icon={ArrowLeft} label={words} onClick={back} />
        <h3 ref={heading} class="page-title grow" tabIndex={-1}>
          {title}
        </h3>
      </div>
      {children}
    </>
  );
}

/** Scenes or handouts as tiles, of which one at a time is open. */
export function Shelf<P extends Page>({ pages, icon, all, add, empty, badge, form, open }: ShelfProps<P>) {
  const [chosen, choose] = useState<string | number>();
  const page = pages.find(({ id }) => id === chosen);
  if (chosen === "new") return <>{form(choose)}</>;
  if (page) {
    return (
      <Opened back={() => choose(undefined)} words={all} title={page.title}>
        {open(page)}
      </Opened>
    );
  }
  return (
    <>
      {pages.length === 0 && <p class="soft">{empty}</p>}
      <ul class="shelf">
        <li>
          <Button look="bare" class="card-new" icon={Plus} onClick={() => choose("new")}>
            {add}
          </Button>
        </li>
        {pages.toReversed().map((each) => {
          const { words, lit } = badge(each);
          return (
            <li key={each.id}>
              <Button look="bare" class={lit ? "tile lit" : "tile"} onClick={() => choose(each.id)}>
                <span class="tile-art">
                  {each.picture ? <img src={pictureUrl(each.picture)} alt="" loading="lazy" /> : <Icon of={icon} />}
                </span>
                <span class="tile-title serif clamped">{each.title}</span>
                <span class="eyebrow">{words}</span>
              </Button>
            </li>
          );
        })}
      </ul>
      <PictureSpace />
    </>
  );
}
