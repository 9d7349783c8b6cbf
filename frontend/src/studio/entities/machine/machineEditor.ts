import type { Entity } from "../../../api/types";
import type { Part } from "../../../model/machine";
import { required } from "../../../model/required";
import { isFinal, isSimple } from "../../../model/rules";
import { Wording } from "../../../model/wording";
import { choose, type Spot } from "../../../ui/dialogs/Chooser";
import type { DraftEditor } from "../../draft/draftEditor";
import * as machine from "../../edits/entities/machine";
import type { Command } from "../../widgets/commands";
import { actionRows, conditionRows, nodeRow } from "./menus";

export type Recipe = (entity: Entity) => unknown;

/** All that can be done to the open entity's machine, from its graph and its sentences alike. */
export class MachineEditor {
  constructor(
    private readonly draftEditor: DraftEditor,
    readonly edit: (recipe: Recipe, gesture?: string) => void = draftEditor.editEntity.bind(
      draftEditor,
    ),
  ) {}

  private get entity(): Entity {
    return required(this.draftEditor.fortress.entities[this.draftEditor.state.entity]);
  }

  /** Asks for whichever ends are not given, and for the condition. */
  async addRule(spot: Spot, from?: number, to?: number): Promise<void> {
    const only = this.entity.nodes.length === 1 ? 0 : undefined;
    const source = from ?? only ?? (await this.chooseNode("While it is doing what?", spot));
    if (source === null) return;
    const question =
      to === undefined ? "when should it change" : `when should it ${this.name(to, "do")}`;
    const condition = await choose(
      `While ${this.name(source)}, ${question}?`,
      conditionRows(this.draftEditor.fortress),
      spot,
    );
    if (!condition) return;
    const destination = to ?? (await this.chooseDestination("Then what should it do?", "do", spot));
    if (destination === null) return;
    this.edit((entity) => machine.addEdge(entity, source, condition, destination));
  }

  async addNode(spot: Spot): Promise<void> {
    const action = await choose(
      "Add a node",
      actionRows(this.draftEditor.fortress, this.entity, "do"),
      spot,
    );
    if (action) this.edit((entity) => machine.addNode(entity, action));
  }

  async changeStart(spot: Spot): Promise<void> {
    const start = await this.chooseDestination("How does it start?", "doing", spot);
    if (start !== null) this.edit((entity) => machine.startWith(entity, start));
  }

  async changeNode(number: number, spot: Spot): Promise<void> {
    const action = await choose(
      "Do what instead?",
      actionRows(this.draftEditor.fortress, this.entity, "do"),
      spot,
    );
    if (action) this.edit((entity) => machine.changeNode(entity, number, action));
  }

  async changeSource(number: number, spot: Spot): Promise<void> {
    const source = await this.chooseNode("While it is doing what?", spot);
    if (source !== null) this.edit((entity) => machine.changeEdge(entity, number, { source }));
  }

  async changeCondition(number: number, spot: Spot): Promise<void> {
    const condition = await choose(
      "When?",
      conditionRows(this.draftEditor.fortress, this.entity.edges[number]),
      spot,
    );
    if (condition) this.edit((entity) => machine.changeEdge(entity, number, condition));
  }

  changeNumber(number: number, n: number): void {
    this.edit((entity) => machine.changeEdge(entity, number, { n }), `number ${number}`);
  }

  async changeDestination(number: number, spot: Spot): Promise<void> {
    const to = await this.chooseDestination("Then what should it do?", "do", spot);
    if (to !== null) this.edit((entity) => machine.redirect(entity, number, to));
  }

  remove({ kind, number }: Part): void {
    const remove = kind === "node" ? machine.removeNode : machine.removeEdge;
    this.edit((entity) => remove(entity, number));
  }

  commandsFor(part: Part): Command[] {
    const commands =
      part.kind === "node" ? this.nodeCommands(part.number) : this.edgeCommands(part.number);
    const removable = part.kind === "edge" || this.entity.nodes.length > 1;
    return [...commands, removable && this.removal(part)].filter((command) => command !== false);
  }

  /** For the warning that a node cannot be reached, or that an edge is never followed. */
  fixesFor(part: Part): Command[] {
    const run = (spot: Spot) => this.addRule(spot, undefined, part.number);
    const lead = { label: "Lead a rule to it", meaning: "Adds an edge that ends here.", run };
    return part.kind === "node" ? [lead, this.removal(part)] : [this.removal(part)];
  }

  private nodeCommands(number: number): (Command | false)[] {
    const node = required(this.entity.nodes[number]);
    const final = isFinal(node);
    return [
      !isSimple(node)
        ? this.inText()
        : {
            label: "Change",
            meaning: "Gives it another action.",
            run: (spot) => this.changeNode(number, spot),
          },
      !final && {
        label: "Add an edge",
        meaning: "Leads from here to any node.",
        run: (spot) => this.addRule(spot, number),
      },
      number > 0 && {
        label: "Make start",
        meaning: "Each new instance begins here.",
        run: () => this.edit((entity) => machine.makeStart(entity, number)),
      },
    ];
  }

  private edgeCommands(number: number): (Command | false)[] {
    return [
      !isSimple(required(this.entity.edges[number]))
        ? this.inText()
        : {
            label: "Change",
            meaning: "Gives it another condition.",
            run: (spot) => this.changeCondition(number, spot),
          },
      {
        label: "Redirect",
        meaning: "Leads it to another node.",
        run: (spot) => this.changeDestination(number, spot),
      },
      machine.rivalOf(this.entity, number) !== undefined && {
        label: "Try earlier",
        meaning: "Moves it ahead of the previous edge with the same kind of condition.",
        run: () => this.edit((entity) => machine.tryEarlier(entity, number)),
      },
    ];
  }

  private inText(): Command {
    const run = () => this.draftEditor.show({ tab: "Text" });
    return { label: "Edit in the Text tab", meaning: "No menu can change this one.", run };
  }

  private removal(part: Part): Command {
    const meaning = part.kind === "node" ? "Removes the node and its edges." : "Removes the edge.";
    return { label: "Delete", meaning, run: () => this.remove(part) };
  }

  private name(node: number, form: "do" | "doing" = "doing"): string {
    return new Wording(this.draftEditor.fortress.entities).node(this.entity, node, form);
  }

  private chooseNode(question: string, spot: Spot): Promise<number | null> {
    return choose(question, [nodeRow(this.draftEditor.fortress, this.entity, "doing")], spot);
  }

  private chooseDestination(question: string, form: "do" | "doing", spot: Spot) {
    const { fortress } = this.draftEditor;
    const rows = [nodeRow(fortress, this.entity, form), ...actionRows(fortress, this.entity, form)];
    return choose<machine.Destination>(question, rows, spot);
  }
}
