import { ArrowLeft, type IconNode, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { PictureSpace } from "../../hosting/Upload";
import type { Handout, Scene } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { Icon } from "../../ui/Icon";

export type Page = Scene | Handout;

interface PageListProps<P extends Page> {
  pages: readonly P[];
  icon: IconNode;
  /** The labels of the back button and of the add button. */
  all: string;
  add: string;
  empty: string;
  badge(page: P): { words: string; active: boolean };
  /** `done` is given the new page's id, if one was made. */
  form(done: (id?: string | number) => void): ComponentChildren;
  open(page: P): ComponentChildren;
}

interface OpenPageProps {
  back(): void;
  words: string;
  title: string;
  children: ComponentChildren;
}

function OpenPage({ back, words, title, children }: OpenPageProps) {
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
export function PageList<P extends Page>({ pages, icon, all, add, empty, badge, form, open }: PageListProps<P>) {
  const [chosen, choose] = useState<string | number>();
  const page = pages.find(({ id }) => id === chosen);
  if (chosen === "new") return <>{form(choose)}</>;
  if (page) {
    return (
      <OpenPage back={() => choose(undefined)} words={all} title={page.title}>
        {open(page)}
      </OpenPage>
    );
  }
  return (
    <>
      {pages.length === 0 && <p class="soft">{empty}</p>}
      <ul class="page-list">
        <li>
          <Button look="bare" class="card-new" icon={Plus} onClick={() => choose("new")}>
            {add}
          </Button>
        </li>
        {pages.toReversed().map((each) => {
          const { words, active } = badge(each);
          return (
            <li key={each.id}>
              <Button look="bare" class={active ? "tile active" : "tile"} onClick={() => choose(each.id)}>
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
