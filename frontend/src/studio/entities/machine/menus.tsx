/** The rows of the menus that change a machine. */
import type { Entity } from "../../../api/types";
import { type Action, type Condition, keywordOf, splitPlace, wordOf } from "../../../model/phrases";
import { isInert } from "../../../model/rules";
import type { Slot } from "../../../model/vocabulary";
import { type Form, joined, Wording } from "../../../model/wording";
import type { Choice, Row } from "../../../ui/dialogs/Chooser";
import { BEHAVIOURS } from "../../edits/behaviours/table";
import { UNCONDITIONAL } from "../../edits/entities/lines";
import { declarationError } from "../../edits/numbers";
import { EntityPortrait } from "../../widgets/EntityPortrait";
import { gapIn, type Offers, type Term } from "./offers";

/** An action, and whether its target is still to be asked for. */
export interface Offer {
  readonly action: Action;
  readonly asks?: boolean;
}

export type NewRule = { readonly behaviour: string } | RuleOffer;

export interface RuleOffer {
  readonly condition: Condition;
  /** Left out, it is the usual one. */
  readonly action?: Action;
}

/** `declare` says whose it is to be, if it is new. */
export interface NumberOffer {
  readonly name: string;
  readonly declare?: "own" | "world";
}

const LIKELY_NUMBERS = { world: ["score", "lives"], own: ["energy", "health"] };

export class Menus {
  private readonly wording: Wording;

  constructor(private readonly offers: Offers) {
    this.wording = new Wording(offers.fortress.entities);
  }

  /** If it `asks`, a target is left open until something is typed. */
  actions(form: Form, asks = false): Row<Offer>[] {
    return this.offers.actions().map((action) => {
      const open = asks && action.target !== null;
      const choice = (one: Action) => ({ label: this.label(one, form), value: { action: one } });
      const asking = { label: this.label(action, form, true), value: { action, asks } };
      return {
        ...this.about(action),
        choices: [open ? asking : choice(action)],
        sought: this.offers.variantsOf(action).map(choice),
      };
    });
  }

  /** `always` is said of the one that asks nothing. Without it, that one is left out. */
  conditions(always?: string): Row<Condition>[] {
    const choice = (value: Condition) => ({ label: this.asking(value, always), value });
    return this.offers
      .conditions()
      .filter((part) => always || part.condition !== UNCONDITIONAL.condition)
      .map((part) => ({
        ...this.about(part),
        choices: [choice(part)],
        sought: this.offers.variantsOf(part).map(choice),
      }));
  }

  /** Every condition and, for whoever types one, every action. */
  rules(always: string): Row<RuleOffer>[] {
    const byCondition = mapRows(this.conditions(always), (condition) => ({ condition }));
    if (!this.offers.rich) return byCondition;
    const [condition = UNCONDITIONAL] = this.offers.conditions();
    const byAction = this.offers
      .actions()
      .filter((action) => !isInert(action))
      .map((action) => {
        const label = `${this.asking(condition)}: ${this.label(action, "do")}`;
        return {
          ...this.about(action),
          choices: [],
          sought: [{ label, value: { condition, action }, key: this.label(action, "do") }],
        };
      });
    return [...byCondition, ...byAction];
  }

  newRules(always: string): Row<NewRule>[] {
    const behaviours = Object.entries(BEHAVIOURS).map(([label, { meaning, words }]) => ({
      meaning,
      keyword: words.join(" "),
      choices: [{ label, value: { behaviour: label } }],
    }));
    return [
      ...headed("Ready-made", behaviours),
      ...headed("A rule of your own", this.rules(always)),
    ];
  }

  nodes(form: Form): Row<number> {
    const { entity } = this.offers;
    const labels = this.wording.nodes(entity, form);
    const choices = labels.map((label, value) => ({ label, value }));
    return { meaning: "The nodes that it already has.", choices };
  }

  /** For a slot that takes an entity, a place or a sound. Null leaves an optional one empty. */
  values(term: Term, slot: Slot): Row<string | null>[] {
    const choices = this.offers.valuesFor(slot).map((value) => this.choice(term, slot, value));
    const isAimed = ({ value }: Choice<string>) => splitPlace(value)[1] !== "";
    const rows: Row<string | null>[] = [
      { meaning: "", choices: choices.filter((choice) => !isAimed(choice)) },
      { meaning: "", choices: choices.filter(isAimed) },
    ];
    if (!slot.optional) return rows;
    const { meaning } = wordOf({ ...term, [slot.field]: null });
    return [...rows, { meaning, choices: [{ label: "no set place", value: null }] }];
  }

  /** Those that it can name, and new ones: of the name that is typed, or else of likely names. */
  numbers(typed: string): Row<NumberOffer>[] {
    const { fortress, entity } = this.offers;
    const known = ({ numbers = [] }: Pick<Entity, "numbers">) =>
      numbers.map(({ name }) => ({ label: name, value: { name } }));
    const fresh = (declare: "own" | "world", owner?: string) =>
      (typed ? [typed] : LIKELY_NUMBERS[declare])
        .filter((name) => !declarationError(fortress, name, owner))
        .map((name) => ({ label: `new ${declare} number: ${name}`, value: { name, declare } }));
    const label = this.wording.label(entity.glyph);
    return [
      { meaning: "Its own numbers.", choices: known(entity) },
      { meaning: "The world's numbers.", choices: known(fortress) },
      { meaning: "One for the whole game, shown to its player.", choices: fresh("world") },
      { meaning: `Each ${label} has its own.`, choices: fresh("own", entity.glyph) },
    ];
  }

  /** With its target left `open`, as "chase …". */
  label(action: Action, form: Form, open = false): string {
    const gap = gapIn(action);
    const pieces = this.wording.actionPieces(
      gap ? { ...action, [gap.field]: "a number" } : action,
      form,
    );
    return joined(
      pieces.map((piece) =>
        open && piece.argument?.slot.type === "glyph" ? { words: "…" } : piece,
      ),
    );
  }

  private asking(part: Condition, always?: string): string {
    return this.wording.condition(part, always);
  }

  private about(term: Term): Pick<Row<unknown>, "meaning" | "keyword"> {
    const { meaning, search_words = "" } = wordOf(term);
    return { meaning, keyword: `${keywordOf(term)} ${search_words}` };
  }

  private choice(term: Term, slot: Slot, value: string): Choice<string> {
    if (slot.type === "glyph") {
      const number = this.offers.fortress.entities.findIndex(({ glyph }) => glyph === value);
      const picture = number >= 0 && <EntityPortrait number={number} />;
      return { label: this.wording.label(value), value, picture };
    }
    const changed = { ...term, [slot.field]: value };
    const pieces =
      "action" in changed
        ? this.wording.actionPieces(changed, "do")
        : this.wording.conditionPieces([changed], "").flat();
    const piece = pieces.find(({ argument }) => argument?.slot.field === slot.field);
    return { label: piece?.words ?? value, value };
  }
}

export function mapRows<From, To>(rows: readonly Row<From>[], change: (value: From) => To) {
  const changed = (choices: readonly Choice<From>[]) =>
    choices.map((choice) => ({ ...choice, value: change(choice.value) }));
  return rows.map(
    ({ choices, sought, ...row }): Row<To> => ({
      ...row,
      choices: changed(choices),
      sought: sought && changed(sought),
    }),
  );
}

export function headed<Value>(section: string, rows: readonly Row<Value>[]): Row<Value>[] {
  return rows.map((row, place) => (place === 0 ? { ...row, section } : row));
}
