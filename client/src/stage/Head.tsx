import type { ComponentChildren } from "preact";
import { displayOf } from "../games/display";
import { useSettled, useView } from "../room/hooks";
import { Avatar, seatColour } from "../ui/people/Avatar";
import { liveScene } from "../ui/stage/Scene";
import { OpenCover, useStage } from "./context";
import { Paged } from "./Paged";
import "./head.css";

const MOST_UPCOMING = 4;

function Title() {
  const view = useView();
  const { compact } = useStage();
  const scene = liveScene(view);
  const { number } = view.one("session");
  const title = scene?.title ?? view.one("settings").title;
  return (
    <div class="stage-title glass" key={scene?.id}>
      {scene && <OpenCover id={scene.id} label={title} />}
      <Paged height={compact ? 2.5 : 3.2} largest={compact ? 1.3 : 1.9}>
        <h2>{title}</h2>
      </Paged>
      {!scene && number > 0 && <p class="eyebrow">Session {number}</p>}
    </div>
  );
}

function Speaker() {
  const view = useSettled();
  const { seat, character, name, upcoming } = view.one("spotlight");
  const [next, ...later] = upcoming.slice(0, MOST_UPCOMING);
  return (
    <div class={`stage-speaker glass ${seatColour(view, seat, character)}`} key={`${seat}:${character}`}>
      <Avatar seat={seat} subject={character} name={name} />
      <div class="stage-speaker-words">
        <p class="eyebrow">Has the story</p>
        <h3 class={(name?.length ?? 0) > 20 ? "stage-long-name" : undefined}>{name}</h3>
      </div>
      {next && (
        <div class="stage-upcoming">
          <p class="eyebrow">
            Next
            {[next, ...later].map((each, place) => (
              <Avatar key={place} seat={each.seat} subject={each.character} name={each.name} />
            ))}
          </p>
          <p class="serif">{next.name}</p>
        </div>
      )}
    </div>
  );
}

/** The scene's title, the game's resource, and who has the story if the cast does not show it or there is an order. */
export function Head({ speaker, children }: { speaker: boolean; children?: ComponentChildren }) {
  const view = useSettled();
  const { Resource } = displayOf(view.game);
  const { seat, upcoming } = view.one("spotlight");
  const { compact } = useStage();
  return (
    <div class="stage-head">
      <Title />
      {children === undefined ? (
        <>
          {seat && !compact && (speaker || upcoming.length > 0) && <Speaker />}
          <div class="stage-resource glass">{Resource && <Resource />}</div>
        </>
      ) : (
        children
      )}
    </div>
  );
}
