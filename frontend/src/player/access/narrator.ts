import type { Event, RunState } from "../../engine/runState";
import { counted } from "../../model/wording";
import { Changes } from "../../ui/changes";
import type { Playback } from "../playback/playback";
import { shownNumbers } from "../timeline/shownNumbers";
import { nameOf } from "./cells";
import { type Before, describeEvents, describeStep, snapshot } from "./outcomes";

/** Of what happened in one turn, speech aside. More would bury the move. */
const MOST_SENTENCES = 8;

/**
 * Puts each turn of a game that waits into words, once it waits again. The ending, and new words in the
 * speech line, are live regions of their own, and so are not said twice.
 */
export class Narrator {
  readonly changes = new Changes();
  #message = "";
  private before: Before;
  private numbers: string[];
  private lastSaid: Event | null;
  private step = "";
  private happened = new Set<string>();
  private spoken: Event[] = [];
  private hasTicked = false;
  private tick: number;

  constructor(private readonly playback: Playback) {
    const { state } = playback;
    this.before = snapshot(state);
    this.numbers = readings(state);
    this.lastSaid = state.lastSaid;
    this.tick = state.tick;
  }

  get message(): string {
    return this.#message;
  }

  /** Returns how to stop. */
  start(): () => void {
    const { transport, changes } = this.playback;
    const stopWatching = transport.watch((state) => this.isWanted && this.noteTick(state));
    const unsubscribe = changes.subscribe(() => this.isWanted && this.noteChange());
    return () => {
      stopWatching();
      unsubscribe();
    };
  }

  private get isWanted(): boolean {
    const { program, transport } = this.playback;
    return program.playable && !transport.isRealTime && !transport.autopilot;
  }

  private noteTick(state: RunState): void {
    const { before, happened } = this;
    this.before = snapshot(state, before.player?.lineage);
    this.tick = state.tick;
    this.hasTicked = true;
    const step = describeStep(before, state);
    // Of a slide over several cells, only its end is news.
    if (step && (step.moved || !this.step)) this.step = step.words;
    for (const sentence of describeEvents(before, state)) {
      if (happened.size < MOST_SENTENCES) happened.add(sentence);
    }
    const said = state.events.filter(({ kind }) => kind === "said");
    this.spoken = [...this.spoken, ...said].slice(-MOST_SENTENCES);
  }

  private noteChange(): void {
    const { state, transport, now, program } = this.playback;
    if (transport.destination) return;
    const hasJumped = state.tick !== this.tick || state.program !== this.before.program;
    this.before = snapshot(state, hasJumped ? undefined : this.before.player?.lineage);
    this.tick = state.tick;
    const { player } = this.before;
    if (hasJumped) {
      const start = program.levelCount > 1 ? `Start of level ${program.levelNumber}` : "The start";
      const when = now.moves > 0 ? `After ${counted(now.moves, "move")}` : start;
      this.say([`${when}.`, player ? `You are at ${player.x}, ${player.y}.` : ""]);
    } else if (this.hasTicked && !transport.running) {
      const sentences = [...this.happened, ...this.changedNumbers(), ...this.speech()];
      this.say([this.step || (sentences.length > 0 ? "" : "Waited."), ...sentences]);
    }
  }

  private changedNumbers(): string[] {
    return readings(this.playback.state).filter((words) => !this.numbers.includes(words));
  }

  private speech(): string[] {
    const words = (event: Event | null) => event && `${nameOf(event.actor)} said “${event.text}”`;
    const last = words(this.playback.state.lastSaid);
    const onSpeechLine = last === words(this.lastSaid) ? null : last;
    return [...new Set(this.spoken.map(words))].flatMap((one) =>
      one && one !== onSpeechLine ? one : [],
    );
  }

  private say(sentences: readonly string[]): void {
    const { state } = this.playback;
    this.#message = sentences.join(" ").trim();
    this.numbers = readings(state);
    this.lastSaid = state.lastSaid;
    this.step = "";
    this.happened = new Set();
    this.spoken = [];
    this.hasTicked = false;
    this.changes.announce();
  }
}

/** Each shown number in words, so that one that has changed reads differently. */
function readings(state: RunState): string[] {
  const known = shownNumbers(state).filter(({ value }) => value !== null);
  return known.map(({ label, value }) => `${label} is ${value}.`);
}
