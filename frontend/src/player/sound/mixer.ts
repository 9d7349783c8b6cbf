import { Stream } from "../../engine/stream";
import { type Note, RECIPES } from "./recipes";

interface Voice {
  readonly name: string;
  readonly start: number;
  readonly output: GainNode;
}

/** So many of the loudest together stay within what a speaker can give. */
const MOST_VOICES = 4;
/** In seconds, as are all times here. A sound that came again sooner would be a buzz. */
const LEAST_GAP = 0.06;
/** A sound that starts or stops at once clicks. */
const FADE = 0.005;
const SILENCE = 0.001;
/** In hertz. What lies above is the harsh edge of a square or a saw. */
const BRIGHTEST = 5000;

/** Plays sounds by name. Each has one voice, and a new one takes the place of the oldest. */
export class Mixer {
  private voices: Voice[] = [];
  private readonly noise: AudioBuffer;
  private readonly output: AudioNode;

  constructor(readonly context: AudioContext) {
    const { sampleRate } = context;
    // The same noise on every visit, so that a sound is always equally loud.
    const stream = Stream.from(1n);
    this.noise = new AudioBuffer({ sampleRate, length: sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => stream.below(2001) / 1000 - 1),
      0,
    );
    this.output = new BiquadFilterNode(context, { frequency: BRIGHTEST });
    this.output.connect(context.destination);
  }

  play(name: string): void {
    const start = this.context.currentTime;
    const isFresh = (voice: Voice) => start - voice.start < LEAST_GAP;
    const isFull = this.voices.length === MOST_VOICES;
    const replaced = this.voices.find((voice) => voice.name === name) ?? (isFull && this.voices[0]);
    if (replaced && isFresh(replaced)) return;
    if (replaced) this.stop(replaced);
    const output = new GainNode(this.context);
    output.connect(this.output);
    for (const note of RECIPES[name] ?? []) this.sound(note, start + note.start, output);
    this.voices.push({ name, start, output });
  }

  hush(): void {
    for (const voice of this.voices) this.stop(voice);
  }

  private stop(voice: Voice): void {
    voice.output.gain.setTargetAtTime(0, this.context.currentTime, FADE);
    this.voices = this.voices.filter((other) => other !== voice);
  }

  private sound({ wave, pitch, length, volume }: Note, start: number, output: AudioNode): void {
    const end = start + length;
    const { source, tuned } = this.sourceOf(wave);
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + FADE)
      .exponentialRampToValueAtTime(volume / 3, start + length / 2)
      .exponentialRampToValueAtTime(SILENCE, end);
    tuned.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }

  /** What to start, and what gives it its pitch. */
  private sourceOf(wave: Note["wave"]) {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.context, { type: wave });
      return { source, tuned: source };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const tuned = new BiquadFilterNode(this.context, { type: "bandpass" });
    source.connect(tuned);
    return { source, tuned };
  }
}
