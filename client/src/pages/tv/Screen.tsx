import { useEffect, useRef } from "preact/hooks";
import { displayOf } from "../../games/display";
import { TV_GAMES } from "../../games/tv";
import { pictureUrl } from "../../room/address";
import { handoutOnShow } from "../../room/handouts";
import { useRoom, useSettled, useView } from "../../room/hooks";
import { useFreshRolls } from "../../room/useFreshRolls";
import type { View } from "../../room/view";
import { Announcer } from "../../ui/Announcer";
import { classes } from "../../ui/classes";
import { RollCard } from "../../ui/dice/RollCard";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { chime } from "../../ui/sound";
import { CardFace } from "../../ui/stage/CardFace";
import { ClockFace } from "../../ui/stage/Clock";
import { SafetyCover } from "../../ui/stage/Safety";
import { liveScene } from "../../ui/stage/Scene";
import { BetweenRolls, modeFor } from "./Modes";
import { PageNumber, usePagedItems } from "./PagedText";

const ROLL_SECONDS = 20;
const MOST_CARDS = 4;
const MOST_CLOCKS = 3;
const MOST_UPCOMING = 4;

/** A long name is set smaller, on two lines, since it is what the room most needs to read. */
function Headline({ words, fits }: { words: string; fits: number }) {
  return <h1 class={words.length > fits ? "tv-long clamped" : "one-line"}>{words}</h1>;
}

function Speaker({ sound }: { sound: boolean }) {
  const view = useSettled();
  const { seat, character, name, upcoming } = view.one("spotlight");
  const speaker = `${seat}:${character}`;
  const heard = useRef(speaker);
  useEffect(() => {
    // Phones fall asleep, so the TV is what tells the next speaker.
    if (sound && seat && heard.current !== speaker) chime();
    heard.current = speaker;
  }, [sound, seat, speaker]);
  if (!seat) {
    const { number } = view.one("session");
    return (
      <div class="tv-speaker-words">
        <p class="eyebrow">{number > 0 ? `Session ${number}` : "Roundtale"}</p>
        <Headline words={view.one("settings").title} fits={32} />
      </div>
    );
  }
  const player = view.seat(seat)?.name;
  return (
    <>
      <div class={`tv-speaker ${seatColour(view, seat, character)}`} key={speaker}>
        <Avatar seat={seat} subject={character} name={name} />
        <div class="tv-speaker-words">
          <p class="eyebrow one-line">Has the story{player !== name && ` · ${player}`}</p>
          <Headline words={name ?? ""} fits={upcoming[0] ? 14 : 26} />
        </div>
      </div>
      {upcoming[0] && (
        <div class="tv-upcoming">
          <p class="eyebrow">Next</p>
          <p class="tv-upcoming-row">
            <Avatar seat={upcoming[0].seat} subject={upcoming[0].character} name={upcoming[0].name} />
            <span class="serif one-line">{upcoming[0].name}</span>
            {upcoming.slice(1, MOST_UPCOMING).map((next, index) => (
              <Avatar key={index} seat={next.seat} subject={next.character} name={next.name} />
            ))}
          </p>
        </div>
      )}
    </>
  );
}

/** Whether a handout was shown after the latest play, and so replaces the stage. */
function handoutIsNewest(view: View): boolean {
  const rolled = view.ofKind("roll").map(({ id }) => id);
  const played = TV_GAMES[view.game]?.playedAt(view) ?? [];
  return (handoutOnShow(view)?.on_show_since ?? 0) > Math.max(0, ...rolled, ...played);
}

function Stage() {
  const view = useView();
  const game = TV_GAMES[view.game];
  const rolls = useFreshRolls(ROLL_SECONDS, 2);
  if (handoutIsNewest(view)) return <BetweenRolls />;
  if (game?.inPlay(view)) {
    // The game shows its own rolls. One from chat is laid over it.
    const free = rolls.filter((roll) => roll.mode !== "game").pop();
    return (
      <>
        <game.Stage Idle={BetweenRolls} />
        {free && (
          <div class="tv-aside-roll">
            <RollCard key={free.id} roll={free} />
          </div>
        )}
      </>
    );
  }
  if (rolls.length === 0) return <BetweenRolls />;
  return (
    <div class={`tv-rolls tv-rolls-${rolls.length}`}>
      {rolls.map((roll) => (
        <RollCard key={roll.id} roll={roll} />
      ))}
    </div>
  );
}

/** The clocks, a few at a time, and as many of the newest cards as fit. */
function Side() {
  const view = useView();
  const { shown: clocks, ...paging } = usePagedItems(view.all("clock"), MOST_CLOCKS);
  const cards = view.all("card").reverse();
  const shown = cards.slice(0, MOST_CARDS - Math.ceil(clocks.length * 0.6));
  if (clocks.length + cards.length === 0) return null;
  return (
    <div class="tv-side">
      {clocks.map((clock) => (
        <ClockFace key={clock.id} clock={clock} />
      ))}
      <PageNumber {...paging} />
      {shown.map((card) => (
        <CardFace key={card.id} card={card} />
      ))}
      {cards.length > shown.length && <p class="soft">and {cards.length - shown.length} more in play</p>}
    </div>
  );
}

function StoryLines() {
  const lines = useSettled().entries.filter(
    ({ story, struck, removed, kind }) => (story || kind === "chat") && !struck && !removed,
  );
  return (
    <footer class="tv-lines">
      {lines.slice(-3).map((entry, index, shown) => (
        <p key={entry.id} class={index < shown.length - 1 ? "serif one-line" : "serif clamped"}>
          {entry.text}
        </p>
      ))}
    </footer>
  );
}

/** The layout of the TV: who speaks, the stage or the chosen mode, and the latest story lines. */
export function Screen({ sound }: { sound: boolean }) {
  const { view, settled, status } = useRoom();
  const { Resource } = displayOf(view.game);
  const picture = liveScene(view)?.picture;
  const Mode = modeFor(view);
  const { seat: speaker, character } = settled.one("spotlight");
  return (
    <div class={classes("tv", speaker && seatColour(view, speaker, character), speaker && "tv-has-speaker")}>
      {picture && <img key={picture.key} class="tv-backdrop" src={pictureUrl(picture)} alt="" />}
      <header class="tv-head">
        <Speaker sound={sound} />
        <div class="tv-resource">{Resource && <Resource />}</div>
      </header>
      {Mode ? (
        <main class="tv-mode">
          <Mode />
        </main>
      ) : (
        <>
          <main class="tv-body">
            <div class="tv-stage">
              <Stage />
            </div>
            <Side />
          </main>
          <StoryLines />
        </>
      )}
      {status !== "online" && (
        <p class="tv-offline" role="status">
          Reconnecting…
        </p>
      )}
      <SafetyCover />
      <Announcer sound={sound} />
    </div>
  );
}
