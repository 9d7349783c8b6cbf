import type { Edge, MachineNode, Rule } from "../../../api/types";
import { type Action, type Condition, isNegated, type Value, wordOf } from "../../../model/phrases";
import { required } from "../../../model/required";
import { isFallback, partsOf } from "../../../model/rules";
import { LIMITS, type Slot } from "../../../model/vocabulary";
import { Wording } from "../../../model/wording";
import { choose, type Row, type Spot } from "../../../ui/dialogs/Chooser";
import * as lines from "../../edits/entities/lines";
import { shifted } from "../../edits/lists";
import type { MachineEditor } from "../machine/machineEditor";
import { headed, Menus, mapRows, type NumberOffer } from "../machine/menus";
import type { Term } from "../machine/offers";

/** One phrase of a line: a part of its condition, or one of its actions. */
export interface Position {
  readonly list: "parts" | "actions";
  readonly place: number;
}

type Deed = () => unknown;

const QUESTIONS: Partial<Record<Slot["type"], string>> = {
  glyph: "Which entity?",
  place: "Which way, or where?",
  choice: "Which one?",
};

/** Adds, changes, reorders and removes the phrases of one node, edge or whenever rule. */
export class LineEditor {
  constructor(
    readonly machine: MachineEditor,
    readonly address: lines.Address,
  ) {}

  get line(): MachineNode | Edge | Rule {
    return required(lines.lineAt(this.machine.entity, this.address));
  }

  canAdd(list: Position["list"]): boolean {
    return this.machine.offers().rich && this.terms(list).length < LIMITS[list];
  }

  async addPart(spot: Spot): Promise<void> {
    const menus = new Menus(this.machine.offers(this.terms("parts").at(-1)));
    const part = await choose("And also when?", menus.conditions(), spot);
    if (part)
      this.machine.edit((entity) => lines.addPart(lines.ruleAt(entity, this.address), part));
  }

  async addAction(spot: Spot): Promise<void> {
    const near = "action" in this.line ? undefined : this.terms("parts")[0];
    const rows = new Menus(this.machine.offers(near)).actions("do");
    const chosen = await this.machine.complete(await choose("And do what?", rows, spot), spot);
    if (chosen) this.setList("actions", [...this.terms("actions"), chosen.term], chosen.number);
  }

  /** The menu of a phrase's own words: what can be done to it, and what can replace it. */
  async change(position: Position, spot: Spot): Promise<void> {
    const isPart = position.list === "parts";
    const replacements = isPart ? this.conditionRows(position) : this.actionRows(position, spot);
    const rows = [...this.commandRows(position, spot), ...headed("Instead", replacements)];
    const deed = await choose(isPart ? "When?" : "Do what?", rows, spot);
    await deed?.();
  }

  /** Asks what a slot should hold. */
  async fill(position: Position, slot: Slot, spot: Spot): Promise<void> {
    const term = this.term(position);
    if (slot.type === "name") {
      const number = await this.machine.chooseNumber(spot);
      if (number) this.replace(position, withValue(term, slot, number.name), undefined, number);
      return;
    }
    const rows = mapRows(new Menus(this.machine.offers()).values(term, slot), (value) => ({
      value,
    }));
    const chosen = await choose(QUESTIONS[slot.type] ?? "", rows, spot);
    if (chosen) this.replace(position, withValue(term, slot, chosen.value));
  }

  /** For a slot that is typed. */
  type(position: Position, slot: Slot, value: Value): void {
    const gesture = JSON.stringify([this.address, position, slot.field]);
    this.replace(position, withValue(this.term(position), slot, value), gesture);
  }

  term({ list, place }: Position): Term {
    return required(this.terms(list)[place]);
  }

  private terms(list: Position["list"]): Term[] {
    const { line } = this;
    if (list === "actions") return lines.actionsIn(line);
    return "action" in line ? [] : partsOf(line);
  }

  private conditionRows(position: Position): Row<Deed>[] {
    const isAlone = this.terms("parts").length === 1;
    const always = this.address.kind === "edge" ? "at once, or otherwise" : "at every turn";
    const menus = new Menus(this.machine.offers(this.term(position)));
    const rows = menus.conditions(isAlone ? always : undefined);
    return mapRows(rows, (part) => () => this.replace(position, part));
  }

  private actionRows(position: Position, spot: Spot): Row<Deed>[] {
    const rows = new Menus(this.machine.offers(this.term(position))).actions("do");
    return mapRows(rows, (offer) => async () => {
      const chosen = await this.machine.complete(offer, spot);
      if (chosen) this.replace(position, chosen.term, undefined, chosen.number);
    });
  }

  private commandRows(position: Position, spot: Spot): Row<Deed>[] {
    const { list, place } = position;
    const terms = this.terms(list);
    const term = this.term(position);
    const { rich } = this.machine.offers();
    const move = (step: number) => () => this.setList(list, shifted(terms, place, step));
    const empty = wordOf(term).slots?.find((slot) => slot.optional && !term.place);
    // An edge needs no action, since it leads to a node.
    const removable = terms.length > 1 || (list === "actions" && this.address.kind === "edge");
    const commands = [
      rich && "condition" in term && this.reversal(position, term),
      rich && empty && { label: "Say where", value: () => this.fill(position, empty, spot) },
      place > 0 && { label: "Move earlier", value: move(-1) },
      place < terms.length - 1 && { label: "Move later", value: move(1) },
      removable && { label: "Remove", value: () => this.setList(list, terms.toSpliced(place, 1)) },
    ];
    return [{ meaning: "", choices: commands.flatMap((command) => command || []) }];
  }

  private reversal(position: Position, part: Condition) {
    if (isFallback(part)) return undefined;
    const opposite = lines.negated(part);
    const words = new Wording(this.machine.draftEditor.fortress.entities).condition(opposite);
    const label = `${isNegated(part) ? "Drop the not" : "Not"}: ${words}`;
    return { label, value: () => this.replace(position, opposite) };
  }

  private replace({ list, place }: Position, term: Term, gesture?: string, number?: NumberOffer) {
    if (list === "actions") {
      this.setList(list, this.terms(list).with(place, term), number, gesture);
      return;
    }
    this.machine.edit(
      (entity) => lines.changePart(lines.ruleAt(entity, this.address), place, term as Condition),
      gesture,
    );
  }

  private setList(list: Position["list"], terms: Term[], number?: NumberOffer, gesture?: string) {
    this.machine.edit(
      (entity) =>
        list === "parts"
          ? lines.setParts(lines.ruleAt(entity, this.address), terms as Condition[])
          : lines.setActionsIn(required(lines.lineAt(entity, this.address)), terms as Action[]),
      gesture,
      number,
    );
  }
}

/** The JSON form leaves out an optional slot that is empty. */
function withValue(term: Term, { field }: Slot, value: Value | null): Term {
  const fields = Object.entries({ ...term, [field]: value });
  return Object.fromEntries(fields.filter(([key]) => key !== field || value !== null)) as Term;
}
