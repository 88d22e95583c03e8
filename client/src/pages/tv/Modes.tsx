import type { ComponentType } from "preact";
import type { TvRemote } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";
import { useServer } from "../../room/server";
import { storyLines } from "../../room/showing/storyLines";
import { Paged, PageNumber, usePagedItems } from "../../stage/Paged";
import { useLayerBox } from "../../stage/useBox";
import { Emphasis } from "../../ui/Emphasis";
import { Avatar } from "../../ui/people/Avatar";
import { Qr } from "../../ui/Qr";
import { CardFace } from "../../ui/stage/CardFace";
import "./modes.css";

const MOST_CARDS = 6;
const MOST_LINES = 6;

function AllCards() {
  const { height } = useLayerBox();
  const { shown, ...paging } = usePagedItems(useView().all("card"), MOST_CARDS);
  const rows = shown.length > 3 ? 2 : 1;
  return (
    <div class="stage-page tv-cards stage-uncut">
      {shown.map((card) => (
        <div key={card.id} class="tv-card glass">
          <Paged height={(height - 2) / rows - 4.6} largest={1.7} least={1.15}>
            <CardFace card={card} />
          </Paged>
        </div>
      ))}
      {shown.length === 0 && <h2 class="stage-sheet glass">No cards are in play yet</h2>}
      {paging.count > 1 && (
        <div class="tv-card-pages glass">
          <PageNumber {...paging} />
        </div>
      )}
    </div>
  );
}

function StorySoFar() {
  const { height } = useLayerBox();
  const lines = storyLines(useSettled()).filter(({ story }) => story);
  return (
    <div class="stage-page">
      <div class="stage-sheet glass">
        <Paged class="serif" height={height - 5} largest={1.8} least={1.35}>
          <h2>The story so far</h2>
          {lines.slice(-MOST_LINES).map((entry) => (
            <p key={entry.id} class="stage-moment">
              <Emphasis text={entry.caption || entry.text} />
            </p>
          ))}
          {lines.length === 0 && <p class="stage-moment soft">It is still to be told.</p>}
        </Paged>
      </div>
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
    <div class="stage-page">
      <div class="tv-invite glass">
        {shown && <Qr text={`${server.url}r/${invite}`} label="QR code of the invitation" />}
        <div class="tv-invite-words">
          <h2>Take a seat</h2>
          <p class="soft">{shown ? "Point your phone's camera here, and type your name." : why}</p>
          <Paged height={19} largest={1.5}>
            {view.all("seat").map((seat) => (
              <span key={seat.id} class="tv-person">
                <Avatar seat={seat.id} />
                <span>{seat.name}</span>
              </span>
            ))}
          </Paged>
        </div>
      </div>
    </div>
  );
}

/** The pages that the GM's remote can put on the stage. */
export const MODES: { [Showing in TvRemote["showing"]]?: ComponentType } = {
  cards: AllCards,
  story: StorySoFar,
  invite: Invitation,
};
