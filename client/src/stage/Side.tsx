import { useView } from "../room/hooks";
import { CardFace } from "../ui/stage/CardFace";
import { ClockFace } from "../ui/stage/Clock";
import { Openable, useStage } from "./context";
import { Paged } from "./Paged";
import { useLayerBox } from "./useBox";

/** Older cards are only counted: the GM's remote can give the whole TV to them. */
const MOST_CARDS = 12;
/** The panel's padding and its page number, in em. */
const TRIM = 2.8;

/** The clocks, then the cards from the newest. */
export function CardsAndClocks() {
  const view = useView();
  const { height } = useLayerBox();
  const { onOpen } = useStage();
  const cards = [...view.all("card")].reverse();
  const shown = onOpen ? cards : cards.slice(0, MOST_CARDS);
  const items = (
    <>
      {view.all("clock").map((clock) => (
        <Openable key={clock.id} id={clock.id} class="stage-side-item">
          <ClockFace clock={clock} />
        </Openable>
      ))}
      {shown.map((card) => (
        <Openable key={card.id} id={card.id} class="stage-side-item">
          <CardFace card={card} />
        </Openable>
      ))}
      {cards.length > shown.length && (
        <p class="stage-side-item soft">and {cards.length - shown.length} more in play</p>
      )}
    </>
  );
  if (height < 2 * TRIM && !onOpen) return null;
  return (
    <div class="stage-side-list stage-uncut glass">
      {onOpen ? (
        items
      ) : (
        // A new card starts again from the first page, where it is.
        <Paged key={cards[0]?.id} height={height - TRIM}>
          {items}
        </Paged>
      )}
    </div>
  );
}
