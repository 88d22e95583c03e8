import type { ComponentChildren } from "preact";
import type { Entry, TitleCard } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import { characterIdOf } from "../../ui/people/subjects";
import { castOf } from "../cast/members";
import { useStage } from "../context";
import { Paged } from "../Paged";
import { useLayerBox } from "../useBox";
import { Countdown } from "./Countdown";
import "./title-card.css";

/** The least width at which the credits' two lists stand side by side. */
const TWO_LISTS_EM = 40;

const continuesStory = ({ audience, kind }: Entry) =>
  audience === "public" && !["notice", "revision", "chat", "scene", "session"].includes(kind);

/** A chapter's card gives way once the story goes on. Changing the scene behind it does not count. */
export function titleCardOnShow(view: View): TitleCard | undefined {
  const card = view.find("title_card");
  if (card?.kind !== "chapter") return card;
  const later = view.entries.filter(({ id }) => id > card.since);
  const called = view.all("action").some(({ began }) => began > card.since);
  return called || later.length === view.entries.length || later.some(continuesStory) ? undefined : card;
}

function Credits({ card, height }: { card: TitleCard; height: number }) {
  const view = useView();
  const { compact } = useStage();
  const { width } = useLayerBox();
  const gm = view.all("seat").find((seat) => seat.gm);
  const changes = new Map(view.ofKind("revision").map(({ revises, change }) => [revises, change]));
  const moments = card.moments.filter(({ entry }) => changes.get(entry) !== "struck");
  const sizes = { height, largest: compact ? 1.1 : 1.6 };
  const castHeading = <h3 class="eyebrow">The cast</h3>;
  const cast = (
    <>
      {castOf(view).map(({ id, name, seat, kind }) => (
        <p key={id} class="credit">
          <Avatar seat={seat} subject={characterIdOf({ id, kind })} name={name} />
          <span>
            <span class="serif">{name}</span> <span class="soft">{kind !== "person" && view.seat(seat)?.name}</span>
          </span>
        </p>
      ))}
      {gm && (
        <p class="credit">
          <Avatar seat={gm.id} />
          <span>
            <span class="serif">Everyone else</span> <span class="soft">{gm.name}</span>
          </span>
        </p>
      )}
    </>
  );
  const momentsHeading = moments.length > 0 && <h3 class="eyebrow">Moments to remember</h3>;
  const told = moments.map(({ entry, caption, text }) => (
    <p key={entry} class="credit serif">
      {caption || text}
    </p>
  ));
  // A narrow stage has room for one list, so the moments follow the cast.
  if (width < TWO_LISTS_EM)
    return (
      <div class="credits credits-stacked">
        <Paged {...sizes} height={height + (compact ? 3 : 1.5)}>
          {castHeading}
          {cast}
          {momentsHeading}
          {told}
        </Paged>
      </div>
    );
  return (
    <div class="credits">
      <section>
        {castHeading}
        <Paged {...sizes}>{cast}</Paged>
      </section>
      {momentsHeading && (
        <section>
          {momentsHeading}
          <Paged {...sizes} least={compact ? 1 : 1.25}>
            {told}
          </Paged>
        </section>
      )}
    </div>
  );
}

/** A title card over the scene's art. `children` are the GM's controls. */
export function TitleCardFace({ card, children }: { card: TitleCard; children?: ComponentChildren }) {
  const view = useView();
  const { width, height } = useLayerBox();
  const room = view.one("settings").title;
  const { number } = view.one("session");
  const [above, title] = {
    starting: ["Starting soon", card.title || room],
    chapter: [room, card.title],
    break: [room, card.title || "A short break"],
    credits: [number > 0 ? `The end of session ${number}` : "The end", card.title || room],
  }[card.kind];
  const credits = card.kind === "credits";
  const largest = Math.max(1.6, Math.min(credits ? 3 : 5.5, width / 11, height / 8));
  return (
    <div class={`title-card title-card-${card.kind}`}>
      <p class="eyebrow">{above}</p>
      <Paged class="title-card-title" height={credits ? 4 : height * 0.32} largest={largest}>
        <h2>{title}</h2>
      </Paged>
      <hr />
      {card.ends && <Countdown ends={card.ends} />}
      {credits && <Credits card={card} height={Math.max(3, height - (children ? 19 : 15))} />}
      {children && <div class="title-card-tools">{children}</div>}
    </div>
  );
}
