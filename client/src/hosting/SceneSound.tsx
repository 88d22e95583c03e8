import { Music, Play, Square, Trash2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { minutesAndSeconds } from "../games/wording";
import type { Scene, SoundLink } from "../protocol";
import { useView } from "../room/hooks";
import { soundUrl } from "../stage/sound/player";
import { useUpload } from "./Upload";

const MOST_MEGABYTES = 30;
// Phones go by the ending of a file's name, and desktops by its type.
const ACCEPTED = ".mp3,.ogg,.oga,.opus,.m4a,audio/mpeg,audio/ogg,audio/mp4,audio/x-m4a";

/** Plays it on this device alone. */
function Listen({ sound }: { sound: SoundLink }) {
  const audio = useRef<HTMLAudioElement>();
  const [playing, setPlaying] = useState(false);
  useEffect(() => () => audio.current?.pause(), []);
  function toggle() {
    if (playing) return audio.current?.pause();
    audio.current = Object.assign(new Audio(soundUrl(sound)), { onpause: () => setPlaying(false) });
    setPlaying(true);
    audio.current.play().catch(() => setPlaying(false));
  }
  return (
    <Button look="quiet" icon={playing ? Square : Play} title="Only you hear it" onClick={toggle}>
      {playing ? "Stop" : "Listen"}
      {sound.seconds > 0 && <span class="soft">{minutesAndSeconds(sound.seconds)}</span>}
    </Button>
  );
}

/** The GM's buttons to give a scene its sound, listen to it, or take it away. */
export function SceneSound({ scene }: { scene: Pick<Scene, "id" | "sound"> }) {
  const view = useView();
  const { send, sent, busy, refusal } = useUpload("sound", `scene:${scene.id}`, MOST_MEGABYTES);
  if (!view.gm) return null;
  return (
    <>
      <FileButton
        icon={Music}
        title={`A loop for this scene: MP3, Ogg or M4A, up to ${MOST_MEGABYTES} MB`}
        accept={ACCEPTED}
        busy={busy}
        onFile={send}
      >
        {scene.sound ? "Change the sound" : "Add a sound"}
      </FileButton>
      {busy && <progress class="uploading" aria-label="Sending the sound" value={sent} />}
      {scene.sound && !busy && (
        <span class="row tight">
          <Listen key={scene.sound.id} sound={scene.sound} />
          <CommandButton
            command={{ type: "sound.remove", scene: scene.id }}
            look="quiet"
            icon={Trash2}
            label="Remove the sound"
            confirm="The sound will be deleted."
          />
        </span>
      )}
      {refusal}
    </>
  );
}
