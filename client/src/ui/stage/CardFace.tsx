import { BadgeCheck, Compass, Drama, type IconNode, Search, Swords } from "lucide";
import type { Card } from "../../protocol";
import { useView } from "../../room/hooks";
import { Icon } from "../Icon";
import { Avatar } from "../people/Avatar";
import "./card.css";

export const CARD_KINDS: Record<Card["kind"], { name: string; icon: IconNode }> = {
  plot_point: { name: "Plot Point", icon: Compass },
  extra: { name: "Extra", icon: Drama },
  conflict: { name: "Conflict", icon: Swords },
  fact: { name: "Fact", icon: BadgeCheck },
  evidence: { name: "Evidence", icon: Search },
};

export function CardFace({ card }: { card: Card }) {
  const { name, icon } = CARD_KINDS[card.kind];
  const pictured = useView().find("portrait", card.id)?.picture;
  return (
    <span class={`card-face card-${card.kind}`}>
      {pictured && <Avatar seat={null} subject={card.id} name={card.title} />}
      <span class="eyebrow card-kind">
        <Icon of={icon} /> {name}
      </span>
      <span class="card-title serif clamped">{card.title}</span>
      {card.text && <span class="card-text soft clamped">{card.text}</span>}
    </span>
  );
}
