import type { Entity, Fortress } from "../../../api/types";
import type { Part } from "../../../model/machine";
import { type Action, wordOf } from "../../../model/phrases";
import { required } from "../../../model/required";
import { isFinal, isInert } from "../../../model/rules";
import { type Form, Wording } from "../../../model/wording";
import { choose, type Row, type Spot } from "../../../ui/dialogs/Chooser";
import type { DraftEditor } from "../../draft/draftEditor";
import { editEntity } from "../../edits/entities/cast";
import * as lines from "../../edits/entities/lines";
import * as machine from "../../edits/entities/machine";
import { shifted } from "../../edits/lists";
import { declarationError, declareNumber, nameFrom } from "../../edits/numbers";
import type { Command } from "../../widgets/commands";
import { askForBehaviour } from "./askForBehaviour";
import { headed, Menus, type NumberOffer, type Offer, type RuleOffer } from "./menus";
import { gapIn, Offers, type Term } from "./offers";

export type Recipe = (entity: Entity) => unknown;

/** A whole phrase, with the number that must first be declared for it. */
export interface Chosen<Some> {
  readonly term: Some;
  readonly number?: NumberOffer;
}

interface Hooks {
  /** Done to the entity before each edit, as a part of it. */
  readonly prepare?: Recipe;
  /** Told where a line stands that has been added or moved. */
  readonly onLine?: (address: lines.Address) => void;
}

/** All that can be done to the open entity's whole nodes and rules, from graph and sentences alike. */
export class MachineEditor {
  constructor(
    readonly draftEditor: DraftEditor,
    private readonly hooks: Hooks = {},
  ) {}

  get entity(): Entity {
    return required(this.draftEditor.fortress.entities[this.draftEditor.state.entity]);
  }

  offers(near?: Term): Offers {
    return new Offers(this.draftEditor.fortress, this.entity, near);
  }

  edit(recipe: Recipe, gesture?: string, number?: NumberOffer): boolean {
    const { entity } = this.draftEditor.state;
    const change = (fortress: Fortress) =>
      editEntity(this.declared(fortress, number), entity, (draft) => {
        this.hooks.prepare?.(draft);
        recipe(draft);
      });
    return this.draftEditor.edit(change, gesture && `${entity} ${gesture}`);
  }

  /** A ready-made behaviour, or a rule that holds at every node. */
  async addRule(spot: Spot): Promise<void> {
    const offers = this.offers();
    const choice = await choose("Add a rule", new Menus(offers).newRules("at every turn"), spot);
    if (!choice) return;
    if ("behaviour" in choice) await askForBehaviour(this.draftEditor, choice.behaviour, spot);
    else await this.addOffered(choice, offers.rich ? "always" : 0, spot);
  }

  async addRuleAt(node: number, spot: Spot): Promise<void> {
    const rows = new Menus(this.offers()).rules("at once, or otherwise");
    const choice = await choose(`Add a rule for while it is ${this.name(node)}`, rows, spot);
    if (choice) await this.addOffered(choice, node, spot);
  }

  /** Asks for whichever ends are not given, and for the condition. */
  async addEdge(spot: Spot, from?: number, to?: number): Promise<void> {
    const source = from ?? (await this.chooseSource(spot));
    if (source === null) return;
    const question =
      to === undefined ? "when should it change" : `when should it ${this.name(to, "do")}`;
    const rows = new Menus(this.offers()).conditions("at once, or otherwise");
    const condition = await choose(`While ${this.name(source)}, ${question}?`, rows, spot);
    if (!condition) return;
    const onward = to === undefined ? await this.chooseDestination(spot, condition) : { term: to };
    if (!onward) return;
    this.editLine((entity) => {
      machine.addEdge(entity, source, condition, onward.term);
      return { kind: "edge", number: entity.edges.length - 1 };
    }, onward.number);
  }

  /** Asks for the action, unless one is offered. `place` is given the new node's number. */
  async addNode(spot: Spot, offer?: Offer, place?: (entity: Entity, node: number) => void) {
    const rows = new Menus(this.offers()).actions("do", true);
    const chosen = await this.complete(offer ?? (await choose("Add a node", rows, spot)), spot);
    if (!chosen) return;
    this.editLine((entity) => {
      const number = machine.addNode(entity, chosen.term);
      place?.(entity, number);
      return { kind: "node", number };
    }, chosen.number);
  }

  /** To another node, or to all of them. */
  async rehome(address: lines.Address, spot: Spot): Promise<void> {
    const menus = new Menus(this.offers());
    const always: Row<lines.Home> = {
      meaning: "It then holds at every node, and leads to none.",
      choices: [{ label: "always", value: "always" }],
    };
    const canBeAlways = address.kind === "edge" && this.offers().rich;
    const rows = [...(canBeAlways ? [always] : []), menus.nodes("doing")];
    const home = await choose("When does this rule hold?", rows, spot);
    if (home !== null) this.editLine((entity) => lines.rehome(entity, address, home));
  }

  /** A whenever rule leads nowhere, so it becomes an edge first. */
  async redirect(address: lines.Address, spot: Spot): Promise<void> {
    const home = address.kind === "edge" ? undefined : await this.chooseSource(spot);
    if (home === null) return;
    const onward = await this.chooseDestination(spot);
    if (!onward) return;
    this.editLine((entity) => {
      const edge = home === undefined ? address : lines.rehome(entity, address, home);
      machine.redirect(entity, edge.number, onward.term);
      return edge;
    }, onward.number);
  }

  /** Whether any rule is tried just before it (`step` -1), or just after it (1). */
  hasNeighbour({ kind, number }: lines.Address, step: number): boolean {
    const { entity } = this;
    if (kind === "edge") return machine.neighbourOf(entity, number, step) !== undefined;
    return entity.whenever?.[number + step] !== undefined;
  }

  reorder({ kind, number }: lines.Address, step: number): void {
    if (kind === "whenever") {
      this.editLine((entity) => {
        entity.whenever = shifted(entity.whenever ?? [], number, step);
        return { kind, number: number + step };
      });
      return;
    }
    const { entity } = this;
    const edge = required(entity.edges[number]);
    const neighbour = required(entity.edges[required(machine.neighbourOf(entity, number, step))]);
    if (machine.arePeers(edge, neighbour)) {
      this.editLine((draft) => ({ kind, number: machine.moveEdge(draft, number, step) }));
      return;
    }
    const [first, second] = (step < 0 ? [neighbour, edge] : [edge, neighbour]).map((one) =>
      this.wording.condition(one, "otherwise"),
    );
    this.draftEditor.notify({ message: `“${first}” is always tried before “${second}”.` });
  }

  makeStart(number: number): void {
    this.editLine((entity) => {
      machine.makeStart(entity, number);
      return { kind: "node", number: 0 };
    });
  }

  remove({ kind, number }: Part): void {
    const remove = kind === "node" ? machine.removeNode : machine.removeEdge;
    this.edit((entity) => remove(entity, number));
  }

  /** All but changing its words. */
  commandsFor(part: Part): Command[] {
    const commands =
      part.kind === "node" ? this.nodeCommands(part.number) : this.edgeCommands(part);
    const removable = part.kind === "edge" || this.entity.nodes.length > 1;
    return [...commands, removable && this.removal(part)].filter((command) => command !== false);
  }

  /** For the warning with this code: that no edge leads to a node, or that one is never followed. */
  fixesFor(part: Part, code?: string): Command[] {
    const run = (spot: Spot) => this.addEdge(spot, undefined, part.number);
    const lead = { label: "Lead a rule to it", meaning: "Adds an edge that ends here.", run };
    if (code === "unreachable-node") return [lead, this.removal(part)];
    return code === "shadowed-edge" ? [this.removal(part)] : [];
  }

  /** Asks for what an offer leaves open: its target, or its number. */
  async complete(offer: Offer | null, spot: Spot): Promise<Chosen<Action> | null> {
    if (!offer) return null;
    const { action, asks } = offer;
    const menus = new Menus(this.offers());
    const aim = asks && wordOf(action).slots?.find(({ type }) => type === "glyph");
    if (aim) {
      const question = `${menus.label(action, "do", true)} Which entity?`;
      const target = await choose(question, menus.values(action, aim), spot);
      return target === null ? null : { term: { ...action, target } };
    }
    if (!gapIn(action)) return { term: action };
    const number = await this.chooseNumber(spot);
    return number && { term: { ...action, number: number.name }, number };
  }

  async chooseNumber(spot: Spot): Promise<NumberOffer | null> {
    const menus = new Menus(this.offers());
    return choose(
      "Pick a number, or name a new one",
      (typed) => menus.numbers(nameFrom(typed)),
      spot,
      (typed) => declarationError(this.draftEditor.fortress, nameFrom(typed), this.entity.glyph),
    );
  }

  private get wording(): Wording {
    return new Wording(this.draftEditor.fortress.entities);
  }

  private editLine(recipe: (entity: Entity) => lines.Address, number?: NumberOffer): void {
    let address: lines.Address | undefined;
    const place = (entity: Entity) => {
      address = recipe(entity);
    };
    if (this.edit(place, undefined, number)) this.hooks.onLine?.(required(address));
  }

  private declared(fortress: Fortress, number?: NumberOffer): Fortress {
    if (!number?.declare) return fortress;
    const owner = number.declare === "own" ? this.entity.glyph : undefined;
    return declareNumber(fortress, number.name, owner, { shown: !owner });
  }

  /** At a node, a way of moving becomes a node to switch to. All else is done at once. */
  private async addOffered({ condition, action }: RuleOffer, home: lines.Home, spot: Spot) {
    const offers = this.offers();
    const chosen = await this.complete({ action: action ?? offers.outcomeOf(condition) }, spot);
    if (!chosen) return;
    const { term, number } = chosen;
    const switches = !offers.rich || wordOf(term).effects?.includes("moves");
    this.editLine((entity) => {
      if (home === "always" || !switches) return lines.addRule(entity, home, [condition], [term]);
      machine.addEdge(entity, home, condition, machine.nodeFor(entity, term));
      return { kind: "edge", number: entity.edges.length - 1 };
    }, number);
  }

  private nodeCommands(number: number): (Command | false)[] {
    return [
      !isFinal(required(this.entity.nodes[number])) && {
        label: "Add an edge",
        meaning: "Leads from here to any node.",
        run: (spot) => this.addEdge(spot, number),
      },
      number > 0 && {
        label: "Make start",
        meaning: "Each new instance begins here.",
        run: () => this.makeStart(number),
      },
    ];
  }

  private edgeCommands(edge: Part): (Command | false)[] {
    return [
      {
        label: "Redirect",
        meaning: "Leads it to another node.",
        run: (spot) => this.redirect(edge, spot),
      },
      this.hasNeighbour(edge, -1) && {
        label: "Try earlier",
        meaning: "Moves it ahead of the edge that is tried before it.",
        run: () => this.reorder(edge, -1),
      },
    ];
  }

  private removal(part: Part): Command {
    const meaning = part.kind === "node" ? "Removes the node and its edges." : "Removes the edge.";
    return { label: "Delete", meaning, run: () => this.remove(part) };
  }

  private name(node: number, form: Form = "doing"): string {
    return this.wording.node(this.entity, node, form);
  }

  private async chooseSource(spot: Spot): Promise<number | null> {
    if (this.entity.nodes.length === 1) return 0;
    return choose("While it is doing what?", [new Menus(this.offers()).nodes("doing")], spot);
  }

  /** An action that one of its nodes does already means that node, unless it is waiting. */
  private async chooseDestination(
    spot: Spot,
    near?: Term,
  ): Promise<Chosen<machine.Destination> | null> {
    const menus = new Menus(this.offers(near));
    const fresh = menus
      .actions("do", true)
      .map((row) => ({ ...row, meaning: `${row.meaning} A new node.` }));
    const rows: Row<number | Offer>[] = [menus.nodes("do"), ...headed("A new node", fresh)];
    const choice = await choose("Then what should it do?", rows, spot);
    if (typeof choice === "number") return { term: choice };
    const chosen = await this.complete(choice, spot);
    if (!chosen) return null;
    const known = isInert(chosen.term) ? -1 : machine.findNode(this.entity, chosen.term);
    return known < 0 ? chosen : { term: known };
  }
}
