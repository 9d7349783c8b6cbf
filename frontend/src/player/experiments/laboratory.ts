import { AUTOPILOT } from "../../engine/run";
import { readStored, writeStored } from "../../ui/browser/storage";
import { Changes } from "../../ui/changes";
import { followLink } from "../playback/links";
import type { Playback } from "../playback/playback";
import { fingerprintOf } from "../storage/fingerprint";
import { spellReplay } from "../timeline/replay";
import { designOf, runOf } from "./design";
import { Experiment } from "./experiment";
import { type Form, formIn, spellForm, usualForm, type View, viewIn } from "./form";
import { readMeasure } from "./measures";
import type { RunRecord } from "./recording";

const laboratories = new WeakMap<Playback, Laboratory>();

/** A player's experiment and its form. They outlast their dialog, so that runs can be watched. */
export class Laboratory {
  readonly changes = new Changes();
  form: Form;
  /** One that is not yet in the form. */
  typedMeasure = "";
  fault = "";
  latest: { readonly form: Form; readonly experiment: Experiment } | null = null;
  view: View = { quantity: null, places: [] };
  private fortress;

  private constructor(readonly playback: Playback) {
    this.fortress = playback.program.fortress;
    this.form = usualForm(playback.program);
  }

  /** The tab's last experiment on this very fortress. Run again, it gives the same results. */
  resume(): void {
    const { link } = readStored(`experiment.${fingerprintOf(this.fortress)}`, "sessionStorage");
    if (!this.latest && typeof link === "string") this.run(link);
  }

  static of(playback: Playback): Laboratory {
    const laboratory = laboratories.get(playback) ?? new Laboratory(playback);
    laboratories.set(playback, laboratory);
    laboratory.followEdits();
    return laboratory;
  }

  edit(changes: Partial<Form>): void {
    this.form = { ...this.form, ...changes };
    this.refuse("");
  }

  typeMeasure(text: string): void {
    this.typedMeasure = text;
    this.refuse("");
  }

  addMeasure(): void {
    this.attempt(() => this.takeTypedMeasure());
  }

  show(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.changes.announce();
  }

  /** As the form has it, or else as a link does. */
  run(link?: string): void {
    this.attempt(() => {
      if (link) this.form = formIn(link);
      else this.takeTypedMeasure();
      const design = designOf(this.form, this.fortress);
      this.latest?.experiment.stop();
      this.latest = { form: this.form, experiment: new Experiment(design) };
      const asked = link ? viewIn(link) : null;
      const places = design.vary.map(({ name, values }, at) => {
        const place = asked?.places[at] ?? -1;
        if (place in values) return place;
        const start = Number(this.fortress.numbers?.find((one) => one.name === name)?.start);
        const gaps = values.map((value) => Math.abs(value - start));
        return gaps.indexOf(Math.min(...gaps));
      });
      this.view = { ...(asked ?? this.view), places };
      const stored = { link: spellForm(this.form, this.view) };
      writeStored(`experiment.${fingerprintOf(this.fortress)}`, stored, "sessionStorage");
    });
  }

  /** Opens a run in the player, paused at a tick. */
  watch({ design }: Experiment, { number, lastTick }: RunRecord, tick = lastTick): void {
    const { playback } = this;
    const keys = Array(playback.program.playable ? lastTick : 0).fill(AUTOPILOT);
    const run = { ...runOf(design, number), keys };
    playback.experimentRun = { run, design };
    followLink(playback, spellReplay({ run, tick: Math.min(tick, lastTick) }));
  }

  private takeTypedMeasure(): void {
    if (this.typedMeasure.trim() === "") return;
    const { text, label } = readMeasure(this.typedMeasure, this.fortress);
    this.form = { ...this.form, measures: [...new Set([...this.form.measures, text])] };
    this.view = { ...this.view, quantity: label };
    this.typedMeasure = "";
  }

  private attempt(work: () => void): void {
    try {
      work();
      this.refuse("");
    } catch (error) {
      this.refuse((error as Error).message);
    }
  }

  private refuse(fault: string): void {
    this.fault = fault;
    this.changes.announce();
  }

  /** Results would be false of an edited draft. The form stays for as long as it suits. */
  private followEdits(): void {
    const { program } = this.playback;
    if (program.fortress === this.fortress) return;
    this.fortress = program.fortress;
    this.latest?.experiment.stop();
    this.latest = null;
    this.fault = "";
    try {
      designOf(this.form, this.fortress);
    } catch {
      this.form = usualForm(program);
    }
  }
}
