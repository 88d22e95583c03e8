import { useView } from "../../room/hooks";
import { CardFace } from "../../ui/stage/CardFace";
import { ClockFace } from "../../ui/stage/Clock";

const MOST_CARDS = 30;

/** The clocks and the newest cards, folded away, since a phone's stage has no room for them. */
export function InPlay() {
  const view = useView();
  const [clocks, cards] = [view.all("clock"), view.all("card").slice(-MOST_CARDS).reverse()];
  return (
    <details class="watch-in-play">
      <summary>In play: {clocks.length + cards.length}</summary>
      {clocks.map((clock) => (
        <ClockFace key={clock.id} clock={clock} />
      ))}
      {cards.map((card) => (
        <CardFace key={card.id} card={card} />
      ))}
    </details>
  );
}
