import type { IconNode } from "lucide";
import { Button } from "../../controls/Button";
import { useQuery, useView } from "../../room/hooks";
import { Icon } from "../../ui/Icon";
import { CARD_KINDS } from "../../ui/stage/CardFace";
import { openDocument } from "../frame/navigation";
import { lookOf } from "../prep/kinds";
import { useBinderVersion } from "../prep/useBinderVersion";

interface Page {
  id: string;
  noun: string;
  icon: IconNode;
  title: string;
  text: string;
}

const MOST_PAGES = 12;

/** The binder's pages and the cards in play that hold the words. */
export function useFoundPages(text: string): Page[] {
  const cards = useView().all("card");
  const version = text && cards.map((card) => [card.title, card.text]);
  const keys = useQuery(text ? { type: "table.search", text } : null, version)?.keys ?? [];
  const matches = useQuery(text ? { type: "binder.search", text } : null, useBinderVersion())?.matches ?? [];
  return [
    ...matches
      .filter(({ outline }) => outline.type !== "folder")
      .slice(0, MOST_PAGES)
      .map(({ outline, excerpt }) => ({ ...outline, ...lookOf(outline), text: excerpt })),
    ...cards
      .filter(({ id }) => keys.includes(`card:${id}`))
      .map((card) => ({ ...card, noun: CARD_KINDS[card.kind].name, icon: CARD_KINDS[card.kind].icon })),
  ];
}

export function FoundPage({ page: { id, noun, icon, title, text } }: { page: Page }) {
  return (
    <Button class="two-line" onClick={() => openDocument(id)}>
      <span class="eyebrow">
        <Icon of={icon} /> {noun}
      </span>
      <span class="serif clamped">{title}</span>
      {text && <span class="hint clamped">{text}</span>}
    </Button>
  );
}
