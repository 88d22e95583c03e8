import { Mountain, ScrollText } from "lucide";
import { PanelButton } from "../../controls/SidePanel";
import type { Card, Handout, Scene } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { useQuery, useView } from "../../room/hooks";
import { Icon } from "../../ui/Icon";
import { CARD_KINDS } from "../../ui/stage/CardFace";

type Page = Card | Handout | Scene;

const KINDS = { scene: { name: "Scene", icon: Mountain }, handout: { name: "Handout", icon: ScrollText } };

/** The scenes, cards and handouts on the table that hold the words. */
export function useFoundPages(text: string): Page[] {
  const view = useView();
  const pages: Page[] = [...view.all("scene"), ...view.all("card"), ...view.all("handout")];
  const version = text && pages.map((page) => [page.title, page.text]);
  const keys = useQuery(text ? { type: "table.search", text } : null, version)?.keys ?? [];
  return pages.filter(({ type, id }) => keys.includes(`${type}:${id}`));
}

export function FoundPage({ page }: { page: Page }) {
  const { name, icon } = page.type === "card" ? CARD_KINDS[page.kind] : KINDS[page.type];
  const picture = page.type !== "card" && page.picture;
  const body = () => (
    <div class="handout">
      {picture && <img src={pictureUrl(picture)} width={picture.width} height={picture.height} alt={page.title} />}
      <p class="prose serif">{page.text || page.title}</p>
    </div>
  );
  return (
    <PanelButton class="two-line" opens={page.title} wide body={body}>
      <span class="eyebrow">
        <Icon of={icon} /> {name}
      </span>
      <span class="serif clamped">{page.title}</span>
      {page.text && <span class="hint clamped">{page.text}</span>}
    </PanelButton>
  );
}
