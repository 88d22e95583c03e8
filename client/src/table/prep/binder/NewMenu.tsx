import { FileUp, Folder } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { openPanel } from "../../frame/navigation";
import { IMPORT_PANEL } from "../files/dropped";
import { lookOf, type PageKind } from "../kinds";
import { FolderForm } from "./FolderForm";

interface Props {
  /** Where the new thing goes, if not at the top level. */
  folder?: { id: string; title: string };
  write(kind: PageKind): void;
  close(): void;
}

/** The kinds of thing that the GM can add. */
export function NewMenu({ folder, write, close }: Props) {
  const kinds = useView()
    .offered("page.create")
    .flatMap((offer) => optionsOf(offer, "kind") as readonly PageKind[]);
  const [naming, setNaming] = useState(false);
  const menu = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => menu.current?.querySelector("button")?.focus(), [folder?.id]);
  function importing() {
    close();
    openPanel(IMPORT_PANEL);
  }
  if (naming) {
    return <FolderForm command={(title) => ({ type: "folder.create", title, folder: folder?.id })} done={close} />;
  }
  return (
    <fieldset ref={menu} class="field">
      <legend class={folder ? "field-label" : "visually-hidden"}>{folder ? `Add to ${folder.title}` : "Add"}</legend>
      <div class="binder-new">
        {kinds.map((type) => (
          <Button key={type} look="bare" icon={lookOf({ type }).icon} onClick={() => write(type)}>
            {type === "handout" ? "Note or handout" : lookOf({ type }).noun}
          </Button>
        ))}
        <Button look="bare" icon={Folder} onClick={() => setNaming(true)}>
          Folder
        </Button>
        {!folder && (
          <Button look="bare" icon={FileUp} onClick={importing}>
            {IMPORT_PANEL}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
