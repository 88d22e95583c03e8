import { Ellipsis, Pencil } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { SidePanel } from "../../../controls/SidePanel";
import { hasUnsavedEdit } from "../../../controls/useEdit";
import type { Command } from "../../../protocol";
import { pictureUrl } from "../../../room/address";
import { useView } from "../../../room/hooks";
import { classes } from "../../../ui/classes";
import { DocumentPanel } from "../../frame/documents";
import { showStage } from "../../frame/navigation";
import { PageEditor } from "../editor/PageEditor";
import { JournalTools } from "../journal/JournalTools";
import { isPlayers, lookOf, statusOf } from "../kinds";
import { markRead } from "../NewHandouts";
import { PageTools } from "./PageTools";
import { PlayableText } from "./PlayableText";
import { ReadSelection } from "./ReadSelection";
import { type Page, usePage } from "./usePage";
import "./page.css";

interface Props {
  id: string;
  /** The heading to scroll to. */
  heading?: string;
  close(): void;
}

function scrollToHeading(text: HTMLElement | null, heading = ""): void {
  const headings = [...(text?.querySelectorAll(".md-heading") ?? [])];
  headings.find(({ textContent }) => textContent?.toLowerCase() === heading.toLowerCase())?.scrollIntoView();
}

interface ReadingProps {
  page: Page;
  heading?: string;
  edit?(): void;
  open(id: string, heading?: string): void;
}

function Reading({ page, heading, edit, open }: ReadingProps) {
  const view = useView();
  const { document, outline, nodes, buttons, backlinks } = page;
  const { id, type, title, picture } = document;
  const text = useRef<HTMLDivElement>(null);
  const [tools, showTools] = useState(false);
  useLayoutEffect(() => scrollToHeading(text.current, heading), [heading]);
  useEffect(() => markRead(view, id), [id]);
  const follow = (to: string, at?: string) => (to === id ? scrollToHeading(text.current, at) : open(to, at));
  const status = statusOf(view, outline) ?? (view.gm ? "Only you" : undefined);
  const pictured = picture && !(type === "scene" && (tools || !view.gm));
  return (
    <>
      <div class="page-actions row tight">
        <p class={classes("eyebrow grow", outline.shown && "page-shown")}>
          {[lookOf(outline).noun, status].filter(Boolean).join(" · ")}
        </p>
        {edit && (
          <Button look="quiet" icon={Pencil} onClick={edit}>
            Edit
          </Button>
        )}
        {view.gm && !isPlayers(type) && (
          <Button look="quiet" icon={Ellipsis} label="More" pressed={tools} onClick={() => showTools(!tools)} />
        )}
      </div>
      {buttons.some(({ command }) => command) && (
        <div class="row">
          {buttons.map(({ label, command }, at) => (
            <CommandButton
              key={label}
              look={at || outline.audience === "public" ? undefined : "primary"}
              command={(command ?? undefined) as Command | undefined}
              onDone={showStage}
            >
              {label}
            </CommandButton>
          ))}
          {type === "handout" && !tools && <Button onClick={() => showTools(true)}>Show to…</Button>}
        </div>
      )}
      {tools && (
        <div class="page-tools stack">
          <PageTools page={document} open={open} />
        </div>
      )}
      {(pictured || nodes.length > 0) && (
        <div ref={text} class={classes("page-text stack", type === "handout" && !view.gm && "handout serif")}>
          {pictured && (
            <a
              class="page-picture"
              href={pictureUrl(picture)}
              target="_blank"
              rel="noreferrer"
              title="Open at full size"
            >
              <img src={pictureUrl(picture)} width={picture.width} height={picture.height} alt={title} />
            </a>
          )}
          <PlayableText nodes={nodes} follow={follow} marksMissing={view.gm} followsScenes={type === "scene"} />
        </div>
      )}
      {isPlayers(type) && <JournalTools page={page} />}
      {backlinks.length > 0 && (
        <nav class="backlinks" aria-label="Linked from">
          <p class="eyebrow">Linked from</p>
          {backlinks.map((other) => (
            <Button key={other.id} look="quiet" icon={lookOf(other).icon} onClick={() => open(other.id)}>
              <span class="one-line">{other.title}</span>
            </Button>
          ))}
        </nav>
      )}
      {view.gm ? <ReadSelection within={text} /> : <PageTools page={document} open={open} />}
    </>
  );
}

/** A page of the binder in the side panel. A link opens its page on top, so that Back returns here. */
export function PagePanel({ id, heading, close }: Props) {
  const view = useView();
  const { page, problem } = usePage(id);
  const [editing, setEditing] = useState(() => hasUnsavedEdit(view, `page:${id}`));
  const [linked, follow] = useState<{ id: string; heading?: string }>();
  useEffect(() => {
    if (page === null) close();
  }, [page]);
  if (!page) {
    return (
      <SidePanel title="Opening…" wide stays={view.gm} onClose={close}>
        {problem && (
          <p class="refusal" role="alert">
            {problem}
          </p>
        )}
      </SidePanel>
    );
  }
  const { document } = page;
  const editable =
    view.gm || isPlayers(document.type) || (document.type === "handout" && document.author === view.you.seat);
  const Linked = linked?.heading ? PagePanel : DocumentPanel;
  return (
    <SidePanel title={document.title} wide stays={view.gm} onClose={close}>
      {editing && editable ? (
        <PageEditor kind={document.type} page={page} done={() => setEditing(false)} />
      ) : (
        <Reading
          {...{ page, heading }}
          edit={editable ? () => setEditing(true) : undefined}
          open={(id, heading) => follow({ id, heading })}
        />
      )}
      {linked && <Linked key={linked.id} {...linked} close={() => follow(undefined)} />}
    </SidePanel>
  );
}
