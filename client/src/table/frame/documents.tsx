import { SidePanel } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import { type DocumentPanels, useAdditions } from "../feature";

export const useDocumentPanels = (): DocumentPanels =>
  Object.assign({}, ...useAdditions().map((each) => each.documents));

/** The documents that open in the side panel, each with its title and its panel. */
export function useOpenable() {
  const view = useView();
  const panels = useDocumentPanels();
  return Object.values(view.documents).flatMap((document) => {
    const panel = panels[document.type];
    if (!panel) return [];
    const { id, title, name } = document as { id: string; title?: string; name?: string };
    return { ...panel, id, title: name ?? title ?? panel.noun };
  });
}

export function DocumentPanel({ id, close }: { id: string; close(): void }) {
  const found = useOpenable().find((each) => each.id === id);
  const Other = useAdditions().find(({ OtherDocument }) => OtherDocument)?.OtherDocument;
  if (!found) return Other ? <Other id={id} close={close} /> : null;
  return (
    <SidePanel title={found.title} wide={found.wide} onClose={close}>
      <found.Body id={id} close={close} />
    </SidePanel>
  );
}
