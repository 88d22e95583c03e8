import { useState } from "preact/hooks";
import { useView } from "../room/hooks";
import { TrackedRoom } from "../room/TrackedRoom";
import { Memo } from "../ui/Memo";
import { CardFace } from "../ui/stage/CardFace";
import { ClockFace } from "../ui/stage/Clock";
import { Openable, useStage } from "./context";
import { Paged } from "./Paged";
import { useLayerBox } from "./useBox";

/** Older cards are only counted: the GM's remote can give the whole TV to them. */
const MOST_CARDS = 12;
/** The panel's padding and its page number, in em. */
const TRIM = 2.8;

/** The clocks, then the cards from the newest. The Extras of other scenes are left out, until a seat asks for them. */
export function CardsAndClocks() {
  const view = useView();
  const { height } = useLayerBox();
  const { onOpen } = useStage();
  const [unfoldedIn, unfold] = useState<string>();
  const scene = view.all("scene").find(({ live }) => live)?.id ?? "";
  const newestFirst = [...view.all("card")].reverse();
  const earlier = unfoldedIn === scene ? [] : newestFirst.filter((card) => card.scene && card.scene !== scene);
  const cards = newestFirst.filter((card) => !earlier.includes(card));
  const shown = onOpen ? cards : cards.slice(0, MOST_CARDS);
  const items = (
    <>
      {view.all("clock").map((clock) => (
        <Openable key={clock.id} id={clock.id} class="stage-side-item">
          <ClockFace clock={clock} />
        </Openable>
      ))}
      <TrackedRoom>
        {shown.map((card) => (
          <Memo key={card.id} until={[card]}>
            <Openable id={card.id} class="stage-side-item">
              <CardFace card={card} />
            </Openable>
          </Memo>
        ))}
      </TrackedRoom>
      {cards.length > shown.length && (
        <p class="stage-side-item soft">and {cards.length - shown.length} more in play</p>
      )}
      {onOpen && earlier.length > 0 && (
        <button type="button" class="stage-openable stage-side-item stage-earlier" onClick={() => unfold(scene)}>
          <span class="soft">{earlier.length} met earlier</span>
        </button>
      )}
    </>
  );
  if (!onOpen && (height < 2 * TRIM || !(cards.length || view.find("clock")))) return null;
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
