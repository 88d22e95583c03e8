import type { ComponentType } from "preact";
import { pictureUrl } from "../../room/address";
import { handoutOnShow } from "../../room/handouts";
import { useSettled, useView } from "../../room/hooks";
import { recapOnShow } from "../../room/recap";
import { useServer } from "../../room/server";
import type { View } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import { Qr } from "../../ui/Qr";
import { CardFace } from "../../ui/stage/CardFace";
import { liveScene, SceneBoard, tokensOn } from "../../ui/stage/Scene";
import { PagedText, PageNumber, usePagedItems } from "./PagedText";
import "./modes.css";

const MOST_PEOPLE = 12;
const MOST_CARDS = 9;
const MOST_LINES = 6;
/** A recap of fewer characters is set larger. */
const BRIEF_RECAP = 240;

function People() {
  const seats = useView().all("seat");
  return (
    <ul class="tv-people">
      {seats.slice(0, MOST_PEOPLE).map((seat) => (
        <li key={seat.id}>
          <Avatar seat={seat.id} />
          <span class="clamped">{seat.name}</span>
        </li>
      ))}
    </ul>
  );
}

function TheScene() {
  const view = useView();
  const scene = liveScene(view);
  if (!scene) {
    return (
      <div class="tv-middle">
        <h2 class="eyebrow">At the table</h2>
        <People />
      </div>
    );
  }
  const board = scene.picture || tokensOn(view, scene).length > 0;
  return (
    <div class={board ? "tv-board" : "tv-scene"} key={scene.id}>
      {board && <SceneBoard scene={scene} />}
      <h2 class="clamped">{scene.title}</h2>
      {/* Only two lines fit under a picture, so line breaks are removed. */}
      <PagedText>{board ? scene.text.replace(/\s+/g, " ") : scene.text}</PagedText>
    </div>
  );
}

/** Between rolls: a handout that is on show, or the scene, or else who is here. */
export function BetweenRolls() {
  const handout = handoutOnShow(useView());
  if (!handout) return <TheScene />;
  return (
    <div class="tv-handout" key={handout.id}>
      {handout.picture && <img src={pictureUrl(handout.picture)} alt="" />}
      <div class="tv-handout-words">
        <h2 class="clamped">{handout.title}</h2>
        <PagedText>{handout.text}</PagedText>
      </div>
    </div>
  );
}

function AllCards() {
  const cards = useView().all("card");
  const { shown, ...paging } = usePagedItems(cards, MOST_CARDS);
  if (cards.length === 0)
    return (
      <div class="tv-middle">
        <h2 class="soft">No cards are in play yet</h2>
      </div>
    );
  return (
    <div class="tv-all-cards">
      <div class={cards.length > 6 ? "tv-cards" : "tv-cards tv-cards-few"}>
        {shown.map((card) => (
          <CardFace key={card.id} card={card} />
        ))}
      </div>
      <PageNumber {...paging} />
    </div>
  );
}

function StorySoFar() {
  const lines = useSettled().entries.filter(({ story, struck }) => story && !struck);
  return (
    <div class="tv-page">
      <h2>The story so far</h2>
      {lines.slice(-MOST_LINES).map((entry) => (
        <p key={entry.id} class="tv-moment serif clamped">
          {entry.caption || entry.text}
        </p>
      ))}
      {lines.length === 0 && <p class="tv-moment serif soft">It is still to be told.</p>}
    </div>
  );
}

function Invitation() {
  const view = useView();
  const server = useServer();
  const invite = view.find("invitation")?.invite;
  const shown = server && invite && server.reach !== "computer" && !view.one("settings").on_air;
  const why =
    server?.reach === "computer"
      ? "Only this computer can reach the server, so there is no code to scan."
      : "Ask the GM for the link.";
  return (
    <div class="tv-invite">
      {shown && <Qr text={`${server.url}r/${invite}`} label="QR code of the invitation" />}
      <div class="tv-middle">
        <h2>Take a seat</h2>
        <p class="soft">{shown ? "Point your phone's camera here, and type your name." : why}</p>
        <People />
      </div>
    </div>
  );
}

function PreviouslyOn() {
  const recap = recapOnShow(useView());
  if (!recap) return null;
  const brief = recap.moments.map(({ caption, text }) => caption || text).join("").length < BRIEF_RECAP;
  return (
    <div class={brief ? "tv-recap tv-recap-brief" : "tv-recap"}>
      <div class="tv-page">
        <p class="eyebrow">Previously on</p>
        <h2 class="clamped">{recap.title}</h2>
        <PagedText>
          {recap.moments.map(({ entry, caption, text }) => (
            <p key={entry} class="tv-moment">
              {caption || text}
            </p>
          ))}
        </PagedText>
      </div>
      {recap.threads.length > 0 && (
        <div class="tv-threads">
          <PagedText>
            {recap.threads.map(({ heading, titles }) => (
              <section key={heading}>
                <h3 class="eyebrow">{heading}</h3>
                {titles.map((title, index) => (
                  <p key={index}>{title}</p>
                ))}
              </section>
            ))}
          </PagedText>
        </div>
      )}
    </div>
  );
}

/** The component for the mode that the GM chose, or undefined for the normal table view. */
export function modeFor(view: View): ComponentType | undefined {
  if (view.find("recap")) return PreviouslyOn;
  return { table: undefined, scene: TheScene, cards: AllCards, story: StorySoFar, invite: Invitation }[
    view.one("tv_remote").showing
  ];
}
