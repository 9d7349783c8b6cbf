import type { Event, RunState } from "../../engine/runState";
import { read } from "../../engine/values";
import { counted, labelOf } from "../../model/wording";
import { Changes } from "../../ui/changes";
import type { Playback } from "../playback/playback";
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
  private numbers: Map<string, number>;
  private lastSaid: Event | null;
  private step = "";
  private happened = new Set<string>();
  private spoken: Event[] = [];
  private hasTicked = false;
  private tick: number;

  constructor(private readonly playback: Playback) {
    const { state } = playback;
    this.before = snapshot(state);
    this.numbers = shownNumbers(state);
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
    return [...shownNumbers(this.playback.state)]
      .filter(([name, value]) => this.numbers.get(name) !== value)
      .map(([name, value]) => `${name} is ${value}.`);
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
    this.numbers = shownNumbers(state);
    this.lastSaid = state.lastSaid;
    this.step = "";
    this.happened = new Set();
    this.spoken = [];
    this.hasTicked = false;
    this.changes.announce();
  }
}

/** As on the screen, an entity's own are those of its oldest instance. */
function shownNumbers(state: RunState): Map<string, number> {
  const { fortress, numbers, entities } = state.program;
  const shown = new Map<string, number>();
  for (const number of numbers) {
    if (fortress.numbers?.[number.index]?.shown) shown.set(number.name, read(state, null, number));
  }
  for (const entity of entities) {
    const { definition } = entity;
    const [oldest] = state.all(entity);
    for (const number of entity.numbers) {
      if (!oldest || !definition.numbers?.[number.index]?.shown) continue;
      shown.set(`${labelOf(definition)}'s ${number.name}`, read(state, oldest, number));
    }
  }
  return shown;
}
