// Sounds are made here rather than fetched, which keeps the pages small.
let context: AudioContext | undefined;

/** On iOS a context is also "interrupted", after a call or a locked screen. */
export function resumeAudio(): AudioContext {
  context = context ?? new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
  return context;
}

// iOS lets sound start or resume only inside a tap or a key press.
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, resumeAudio, true);

function tone(pitch: number, after: number, lasts: number, volume: number, type: OscillatorType): void {
  const audio = resumeAudio();
  // Skip the sound while audio is suspended, or it would play later.
  if (audio.state !== "running") return;
  const start = audio.currentTime + after;
  const oscillator = audio.createOscillator();
  const gain = audio.createGain();
  oscillator.type = type;
  oscillator.frequency.value = pitch;
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + lasts);
}

export function chime(): void {
  tone(659, 0, 0.9, 0.12, "sine");
  tone(988, 0.14, 1.2, 0.1, "sine");
}

export function rattle(): void {
  for (const after of [0, 0.07, 0.16, 0.22, 0.35, 0.5, 0.62]) {
    tone(900 + Math.random() * 1400, after, 0.035, 0.14 * (1 - after), "triangle");
  }
}
