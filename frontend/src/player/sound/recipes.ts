/** One tone or hiss, which starts sharply and dies away. */
export interface Note {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** In hertz, at its start and its end. For noise, the middle of the band that is let through. */
  readonly pitch: readonly [from: number, to: number];
  /** In seconds, as is its length. */
  readonly start: number;
  readonly length: number;
  readonly volume: number;
}

function note(wave: Note["wave"], pitch: Note["pitch"], length: number, volume: number): Note {
  return { wave, pitch, start: 0, length, volume };
}

/** Steady notes, one after another, of which the last rings on. */
function tune(wave: Note["wave"], pitches: number[], beat: number, volume: number): Note[] {
  return pitches.map((pitch, place) => ({
    ...note(wave, [pitch, pitch], place === pitches.length - 1 ? 0.35 : 2 * beat, volume),
    start: place * beat,
  }));
}

/** One for each of the vocabulary's sounds. */
export const RECIPES: Record<string, readonly Note[]> = {
  blip: [note("triangle", [880, 880], 0.1, 0.2)],
  coin: tune("square", [1175, 1760], 0.06, 0.07),
  door: [
    note("sawtooth", [95, 150], 0.26, 0.13),
    { ...note("sine", [130, 60], 0.16, 0.2), start: 0.2 },
    { ...note("noise", [700, 300], 0.07, 0.15), start: 0.2 },
  ],
  explode: [note("noise", [700, 50], 0.8, 0.36), note("sine", [90, 30], 0.5, 0.09)],
  hit: [note("square", [220, 70], 0.16, 0.1), note("noise", [1500, 400], 0.09, 0.22)],
  jump: [note("triangle", [240, 880], 0.26, 0.22)],
  laser: [note("sawtooth", [1900, 220], 0.22, 0.13)],
  powerup: tune("triangle", [392, 494, 587, 784, 988], 0.065, 0.17),
  splash: [
    note("noise", [1200, 3600], 0.42, 0.26),
    { ...note("sine", [350, 900], 0.08, 0.1), start: 0.08 },
    { ...note("sine", [500, 1200], 0.07, 0.07), start: 0.19 },
  ],
  step: [note("noise", [450, 250], 0.05, 0.25), note("sine", [150, 90], 0.05, 0.09)],
};
