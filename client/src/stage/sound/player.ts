import type { SoundLink } from "../../protocol";
import { base } from "../../room/address";
import { resumeAudio } from "../../ui/sound";

const FADE_SECONDS = 2;
const RETRY_MS = 5000;
const GESTURES = ["touchend", "click", "keydown"];

export const soundUrl = (sound: SoundLink): string => `${base}api/sounds/${sound.key}`;

/** "waiting" is for a tap or a key, which browsers ask for before a page's first sound. */
export type Playback = "fine" | "waiting" | "failed";

/** An audio element and its fader. iOS ignores an element's own volume, so it goes through Web Audio. */
class Channel {
  readonly audio = Object.assign(new Audio(), { loop: true });
  readonly fader = resumeAudio().createGain();
  sound?: SoundLink;
  private stopping?: number;

  constructor(output: AudioNode) {
    this.fader.gain.value = 0;
    resumeAudio().createMediaElementSource(this.audio).connect(this.fader).connect(output);
    this.audio.onplaying = () => this.sound && this.fadeTo(1, FADE_SECONDS);
  }

  start(sound: SoundLink, from: number): void {
    clearTimeout(this.stopping);
    this.sound = sound;
    this.fadeTo(0, 0);
    this.audio.src = soundUrl(sound);
    this.audio.currentTime = from;
  }

  stop(seconds: number): void {
    if (!this.sound) return;
    this.sound = undefined;
    this.fadeTo(0, seconds);
    this.stopping = setTimeout(() => {
      // This also ends the download.
      this.audio.removeAttribute("src");
      this.audio.load();
    }, seconds * 1000);
  }

  private fadeTo(level: number, seconds: number): void {
    const { gain, context } = this.fader;
    const now = gain.value;
    gain.cancelScheduledValues(0);
    gain.setValueAtTime(seconds ? now : level, context.currentTime);
    gain.linearRampToValueAtTime(level, context.currentTime + seconds);
  }
}

/** Loops one sound at a time, and fades from each to the next. */
export class Player {
  private readonly output = resumeAudio().createGain();
  // Two elements serve for ever, since iOS lets each one start by itself only after it was loaded during a tap.
  private current = new Channel(this.output);
  private previous = new Channel(this.output);
  private retrying?: number;

  constructor(private readonly report: (playback: Playback) => void) {
    this.output.connect(this.output.context.destination);
    this.output.context.addEventListener("statechange", this.reportState);
    for (const gesture of GESTURES) addEventListener(gesture, this.unlock, true);
    for (const channel of [this.current, this.previous]) channel.audio.onerror = () => this.retry(channel);
  }

  /** From 0 to 1. It is squared, since the ear hears ratios. */
  setVolume(volume: number): void {
    this.output.gain.value = volume ** 2;
  }

  play(sound: SoundLink | null | undefined, fadeOutSeconds = FADE_SECONDS): void {
    const old = this.current;
    if (sound?.key === old.sound?.key) return;
    clearTimeout(this.retrying);
    // A sound gets a new key when someone leaves the table, and then goes on from where it was.
    const from = sound?.id === old.sound?.id ? old.audio.currentTime : 0;
    old.stop(fadeOutSeconds);
    this.report("fine");
    if (!sound) return;
    [this.current, this.previous] = [this.previous, old];
    this.current.start(sound, from);
    this.resume();
  }

  close(): void {
    this.play(null, 0.3);
    this.output.context.removeEventListener("statechange", this.reportState);
    for (const gesture of GESTURES) removeEventListener(gesture, this.unlock, true);
  }

  private resume(): void {
    resumeAudio();
    this.current.audio
      .play()
      .then(this.reportState, ({ name }) => name === "NotAllowedError" && this.report("waiting"));
  }

  private retry(channel: Channel): void {
    const { sound, audio } = channel;
    if (!sound) return;
    this.report("failed");
    this.retrying = setTimeout(() => {
      channel.start(sound, audio.currentTime);
      this.resume();
    }, RETRY_MS);
  }

  private readonly reportState = () => {
    const { sound, audio } = this.current;
    if (sound && !audio.error)
      this.report(audio.paused || this.output.context.state !== "running" ? "waiting" : "fine");
  };

  private readonly unlock = () => {
    if (!this.previous.audio.src) this.previous.audio.load();
    if (this.current.sound && this.current.audio.paused) this.resume();
  };
}
