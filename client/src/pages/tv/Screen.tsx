import { useEffect, useRef } from "preact/hooks";
import { TV_GAMES } from "../../games/tv";
import { useRoom, useSettled } from "../../room/hooks";
import { useLayers } from "../../stage/layers";
import { Stage } from "../../stage/Stage";
import { SoundControl } from "../../stage/sound/SoundControl";
import { Announcer } from "../../ui/Announcer";
import { chime } from "../../ui/sound";
import { SafetyCover } from "../../ui/stage/Safety";
import { MODES } from "./Modes";

/** Phones fall asleep, so the TV is what tells the next speaker. */
function useHandoffChime(sound: boolean) {
  const { seat, character } = useSettled().one("spotlight");
  const speaker = `${seat}:${character}`;
  const heard = useRef(speaker);
  useEffect(() => {
    if (sound && seat && heard.current !== speaker) chime();
    heard.current = speaker;
  }, [sound, seat, speaker]);
}

/** The TV: the stage, or what the GM's remote has put in its place. */
export function Screen({ sound }: { sound: boolean }) {
  const { view, status } = useRoom();
  const layers = useLayers(TV_GAMES[view.game]);
  const { showing } = view.one("tv_remote");
  const Mode = MODES[showing];
  useHandoffChime(sound);
  return (
    <main class="tv">
      <h1 class="visually-hidden">{view.one("settings").title}</h1>
      {showing === "scene" ? <Stage sceneOnly /> : <Stage {...layers} page={Mode && <Mode />} />}
      {status !== "online" && (
        <p class="tv-offline" role="status">
          Reconnecting…
        </p>
      )}
      {sound && <SoundControl tv />}
      <SafetyCover />
      <Announcer sound={sound} />
    </main>
  );
}
