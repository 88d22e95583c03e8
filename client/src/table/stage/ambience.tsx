import { Mountain } from "lucide";
import { useRef } from "preact/hooks";
import { lazy } from "../../controls/lazy";
import { useView } from "../../room/hooks";
import { liveScene } from "../../ui/stage/Scene";
import type { Feature } from "../feature";

const SoundControl = lazy(async () => (await import("../../stage/sound/SoundControl")).SoundControl);

/** Loads with the first scene that has a sound, and then stays, so that the sound can fade out. */
function Sound() {
  const scene = liveScene(useView());
  const wanted = useRef(false);
  wanted.current ||= Boolean(scene?.sound);
  return wanted.current ? <SoundControl /> : null;
}

export const ambience: Feature = {
  Bar: Sound,
  panels: [
    {
      place: "Show",
      title: "Backdrop",
      hint: "The art behind the stage",
      icon: Mountain,
      gmOnly: true,
      Body: lazy(async () => (await import("./BackdropPicker")).BackdropPanel),
    },
  ],
};
