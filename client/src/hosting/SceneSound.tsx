import { Music, Play, Square, Trash2 } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { useAction } from "../controls/useAction";
import { minutesAndSeconds } from "../games/wording";
import type { Scene, SoundLink } from "../protocol";
import { useRoom } from "../room/hooks";
import { Refusal, tokenHeader } from "../room/http";
import { upload } from "../room/transfer";
import { soundUrl } from "../stage/sound/player";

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
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [sent, setSent] = useState(0);
  async function send(file: File) {
    // The server would say so too, but a browser hears no answer until it has sent the whole file.
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      throw new Refusal({ code: "too_large", message: `A sound can be at most ${MOST_MEGABYTES} MB.` });
    }
    setSent(0);
    const path = `api/rooms/${view.room}/sounds?target=scene:${scene.id}`;
    await upload(path, file, tokenHeader(connection.token), setSent);
  }
  if (!view.gm) return null;
  return (
    <>
      <FileButton
        icon={Music}
        title={`A loop for this scene: MP3, Ogg or M4A, up to ${MOST_MEGABYTES} MB`}
        accept={ACCEPTED}
        busy={busy}
        onFile={(file) => run(() => send(file))}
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
