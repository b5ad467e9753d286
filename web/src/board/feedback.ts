/** What a move feels and sounds like. The sounds are synthesised, so there is nothing to load. */

export type Happening = "open" | "spread" | "flag" | "unflag" | "won" | "lost";

/** Milliseconds of vibration and of rest, in turn. */
const BUZZES: Partial<Record<Happening | "hold", number[]>> = {
  hold: [20],
  flag: [8],
  won: [15, 70, 15, 70, 45],
  lost: [90, 40, 160],
};

/** A tone that slides between two pitches in hertz as it fades. Times are in seconds. */
type Note = [start: number, length: number, from: number, to: number];

const TUNES: Record<Happening, Note[]> = {
  open: [[0, 0.05, 620, 440]],
  spread: [392, 494, 587].map((pitch, at) => [at * 0.04, 0.1, pitch, pitch]),
  flag: [[0, 0.08, 660, 990]],
  unflag: [[0, 0.08, 740, 520]],
  won: [523, 659, 784, 1047].map((pitch, at) => [at * 0.09, 0.45, pitch, pitch]),
  lost: [220, 165, 117].map((pitch) => [0, 0.6, pitch, pitch / 4]),
};

const VOLUME = 0.08;

let speaker: AudioContext | undefined;

export function buzz(happening: Happening | "hold"): void {
  const pattern = BUZZES[happening];
  if (pattern) navigator.vibrate?.(pattern);
}

/** Safari starts audio only during an input event, and a move's outcome comes after that. */
export function wakeSpeaker(): void {
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

export function sound(happening: Happening): void {
  if (!speaker) return;
  for (const [start, length, from, to] of TUNES[happening]) {
    const [begins, ends] = [speaker.currentTime + start, speaker.currentTime + start + length];
    const tone = new OscillatorNode(speaker, { type: "triangle" });
    const level = new GainNode(speaker, { gain: 0 });
    tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
    level.gain.setValueAtTime(0, begins).linearRampToValueAtTime(VOLUME, begins + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0001, ends);
    tone.connect(level).connect(speaker.destination);
    tone.start(begins);
    tone.stop(ends);
  }
}
