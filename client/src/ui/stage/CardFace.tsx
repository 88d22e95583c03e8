import { Compass, Drama, Swords } from "lucide";
import { GAME_CARD_KINDS } from "../../games/display";
import type { CardKindLook } from "../../games/game";
import type { Card } from "../../protocol";
import { useView } from "../../room/hooks";
import { Emphasis } from "../Emphasis";
import { Icon } from "../Icon";
import { Avatar } from "../people/Avatar";
import "./card.css";

export const CARD_KINDS: Record<Card["kind"], CardKindLook> = {
  plot_point: { name: "Plot Point", icon: Compass, colour: "accent" },
  extra: { name: "Extra", icon: Drama, colour: "soft" },
  conflict: { name: "Conflict", icon: Swords, colour: "bad" },
  ...GAME_CARD_KINDS,
};

export function CardFace({ card }: { card: Card }) {
  const { name, icon, colour } = CARD_KINDS[card.kind];
  const pictured = useView().find("portrait", card.id)?.picture;
  return (
    <span class={`card-face card-${card.kind}`} style={{ "--kind-colour": `var(--${colour})` }}>
      {pictured && <Avatar seat={null} subject={card.id} name={card.title} />}
      <span class="eyebrow card-kind">
        <Icon of={icon} /> {name}
      </span>
      <span class="card-title serif clamped">{card.title}</span>
      {card.text && (
        <span class="card-text soft clamped">
          <Emphasis text={card.text} />
        </span>
      )}
    </span>
  );
}
