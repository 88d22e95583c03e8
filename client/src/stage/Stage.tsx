import type { ComponentChildren, ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../protocol";
import { pictureUrl } from "../room/address";
import { useView } from "../room/hooks";
import { handoutOnShow } from "../room/showing/handouts";
import { Backdrop } from "../ui/art/Backdrop";
import { classes } from "../ui/classes";
import { liveScene } from "../ui/stage/Scene";
import { Cast } from "./cast/Cast";
import { castOf } from "./cast/members";
import { StageContext } from "./context";
import { Head } from "./Head";
import { Layer } from "./Layer";
import type { Layers } from "./layers";
import { isMap, WholeMap } from "./Map";
import { HandoutPage } from "./pages/HandoutPage";
import { PreviouslyOn } from "./pages/PreviouslyOn";
import { TitleCardFace, titleCardOnShow } from "./pages/TitleCardFace";
import { useBox } from "./useBox";
import { SceneText } from "./words/SceneText";
import { Subtitles } from "./words/Subtitles";
import "./stage.css";

/** The least size of the stage's em, in pixels. */
const LEAST_EM = 14;
/** A larger cast has no room to say who has the story, so the head says it. */
const ROOMY_CAST = 6;

/** What a seat's page adds to the stage. A stage with `Board` or `onOpen` scrolls where a TV would turn pages. */
interface SeatProps {
  /** The map, with tokens that can be moved. */
  Board?: ComponentType<{ scene: Scene }>;
  /** Someone tapped one of the cast, a card, a clock, the scene's title or the handout. */
  onOpen?(id: string): void;
  /** Replaces the speaker and the game's resource, beside the scene's title. */
  top?: ComponentChildren;
  /** Controls on a title card. */
  titleCardTools?: ComponentChildren;
}

interface Props extends Layers, SeatProps {
  /** Takes all the room under the scene's title. */
  page?: ComponentChildren;
  /** Leaves out the cards, clocks, cast and subtitles. */
  sceneOnly?: boolean;
}

type Shape = Record<"compact" | "short" | "narrow" | "tall", boolean>;

function Parts({ compact, short, narrow, tall, ...props }: Props & Shape) {
  const { play, sides, Board, cards, top, sceneOnly } = props;
  // A phone's stage has room for the play alone. So has a crowded one, unless there is a poll.
  const { spectators, watchCode, polling }: Layers = compact || (play && props.crowded && !props.polling) ? {} : props;
  const view = useView();
  const scene = liveScene(view);
  const seated = Boolean(Board ?? props.onOpen);
  const page = !seated && view.find("recap") ? <PreviouslyOn /> : props.page;
  if (page) {
    return (
      <>
        <Head speaker>{top}</Head>
        <div class="stage-body">
          <Layer class="stage-middle">{page}</Layer>
        </div>
      </>
    );
  }

  const handout = play ? undefined : handoutOnShow(view);
  // The smallest stage has room for the dice or the map, and not for both.
  const mapGivesWay = handout || (play && short && narrow);
  const map = scene && !mapGivesWay && isMap(view, scene) ? scene : undefined;
  const crowded = Boolean(play && props.crowded);
  const busy = Boolean(play ?? handout);
  // On a seat's phone they are one row, which a tall stage can spare beside the play.
  const cardsGiveWay = busy && (map || (compact && !(seated && tall)));
  const showsCards = cards && !sceneOnly && !crowded && !cardsGiveWay;
  const showsCast = !sceneOnly && !crowded && !(short && (busy || map));
  const smallCast = busy || compact || polling || Boolean(map);
  const namesBelow = narrow && tall && !busy && !polling && !map;
  const codeApart = watchCode && !busy && !map && (spectators || showsCards);

  const playLayer = play && <Layer class="stage-middle stage-play">{play}</Layer>;
  const sideLayer = showsCards && <Layer class="stage-cards">{cards}</Layer>;
  const subtitles = !sceneOnly && !(short && busy) && (
    <Subtitles quiet={busy} crowded={crowded} narrow={compact || Boolean(map && !crowded)} />
  );
  const sceneText = scene && !busy && <SceneText key={scene.id} scene={scene} />;
  // Beside a map the subtitles join the column, so that the map keeps its size as they come and go.
  const inColumn = map && !crowded && !compact;
  return (
    <>
      <Head speaker={!showsCast || smallCast || Boolean(sides) || castOf(view).length > ROOMY_CAST}>{top}</Head>
      <div class={classes("stage-body", map && "stage-has-map", crowded && "stage-crowded")}>
        {map && (
          <Layer class="stage-map">
            <WholeMap key={map.id} scene={map} Board={Board} />
          </Layer>
        )}
        {map && narrow && sceneText}
        <div key="main" class={classes("stage-main", !play && "stage-no-play")}>
          {map && spectators}
          {map && !busy && watchCode}
          {playLayer}
          {handout && (
            <Layer class="stage-middle">
              <HandoutPage key={handout.id} handout={handout} />
            </Layer>
          )}
          {map && sideLayer}
          {!(map && narrow) && sceneText}
          {inColumn && subtitles}
        </div>
        {codeApart && <div class="stage-side">{watchCode}</div>}
        {!map && (spectators || watchCode || sideLayer) && (
          <div class={classes("stage-side", polling && "stage-polling")}>
            {spectators}
            {!codeApart && watchCode}
            {sideLayer}
          </div>
        )}
      </div>
      {!inColumn && subtitles}
      {showsCast &&
        (sides ? <div class="stage-sides">{sides}</div> : <Cast small={smallCast} namesBelow={namesBelow} />)}
    </>
  );
}

/** The stage that the table, the TV and the stream share. It fills its parent, which must be positioned. */
export function Stage(props: Props) {
  const { Board, onOpen } = props;
  const view = useView();
  const [root, { width, height }] = useBox();
  const em = Math.max(LEAST_EM, Math.min(width / 80, height / 45));
  const short = height / em < 28;
  const narrow = width / em < 46;
  const tall = height / em >= 36;
  const compact = short || narrow;
  const state = useMemo(() => ({ em, compact, short, onOpen }), [em, compact, short, onOpen]);
  const scene = liveScene(view);
  const picture = scene && !isMap(view, scene) && scene.picture;
  const titleCard = titleCardOnShow(view);
  // Beside an open panel a title card needs the whole stage, unless there is a poll to show.
  const roomBeside = !compact && (width / em >= 70 || props.polling);
  const besideTitle = titleCard && roomBeside && (props.spectators || props.watchCode);
  return (
    <div
      class={classes(
        "stage-root",
        (Board || onOpen) && "stage-seated",
        compact && "stage-compact",
        narrow && "stage-narrow",
      )}
      ref={root}
      style={{ fontSize: `${em}px`, "--em": `${em}px` }}
    >
      <div class="stage-art">
        <Backdrop scene={scene} />
        {picture && <img key={picture.key} class="stage-picture" src={pictureUrl(picture)} alt="" />}
      </div>
      <StageContext.Provider value={state}>
        {besideTitle && (
          <div class="stage-side stage-beside-title">
            {props.spectators}
            {props.watchCode}
          </div>
        )}
        {titleCard ? (
          <Layer class="stage-title-card">
            <TitleCardFace key={titleCard.since} card={titleCard}>
              {props.titleCardTools}
            </TitleCardFace>
          </Layer>
        ) : (
          width > 0 && <Parts {...props} {...{ compact, short, narrow, tall }} />
        )}
      </StageContext.Provider>
    </div>
  );
}
