import { required } from "../model/required";
import { type EventKind, LIMITS } from "../model/vocabulary";
import { type Budget, OutOfTime } from "./budget";
import type { Cell, Direction, Grid } from "./grid";
import type {
  LinkedAction,
  LinkedEdge,
  LinkedEntity,
  LinkedNode,
  LinkedPart,
  LinkedRule,
} from "./linking/linked";
import type { Program } from "./program";
import { type Key, SKIP } from "./run";
import type { Stream } from "./stream";

export interface Instance {
  readonly id: number;
  /** The id that it had before any transform. */
  readonly lineage: number;
  /** One that becomes another is replaced, so that the events of its past still name it rightly. */
  readonly entity: LinkedEntity;
  cell: Cell;
  x: number;
  y: number;
  facing: Direction;
  node: LinkedNode;
  lastEdge: LinkedEdge | null;
  age: number;
  stay: number;
  key: Key;
  numbers: number[];
  becoming: LinkedEntity | null;
  dying: boolean;
  removed: boolean;
}

export interface Event {
  readonly kind: EventKind;
  readonly actor: Instance;
  readonly x: number;
  readonly y: number;
  readonly target: Instance | null;
  readonly text: string | null;
  /** What the actor of a "became" is to be. Frames leave it out. */
  readonly into: LinkedEntity | null;
}

/** An action that was done, with the edge that its doer had last followed. */
export interface Deed extends Pick<Instance, "entity" | "lastEdge"> {
  readonly action: LinkedAction;
}

/** Told of each part of a condition just after it is tried. It must change nothing. */
export type Observer = (
  state: RunState,
  me: Instance,
  rule: LinkedRule,
  part: LinkedPart,
  held: boolean,
) => void;

const NO_ONE: readonly Instance[] = [];
/** Shared by the instances of every entity that has none. */
const NO_NUMBERS: number[] = [];
/** About a millisecond. */
const WORK_BETWEEN_CHECKS = 100_000;

/** The state of one run, with its indexes kept in step. Every list is oldest first. */
export class RunState {
  readonly grid: Grid;
  tick = 0;
  /** The last with an event, or in which a number changed. */
  lastActiveTick = 0;
  /** Removed ones stay here until the end of the tick. */
  instances: Instance[] = [];
  /** The world's. */
  numbers: number[] = [];
  /** Those of the last tick. */
  events: Event[] = [];
  /** The latest `said` event of any tick. */
  lastSaid: Event | null = null;
  /** The first action that has won, and the first that has lost. */
  won: Deed | null = null;
  lost: Deed | null = null;
  /** How many more instances this tick may create. */
  room = 0;
  /** Whether any instance has begun dying or becoming since the last settling. */
  unsettled = false;
  readonly visitedNodes: Uint8Array;
  /** How many turns have been taken at each node, and how often each edge has been followed. */
  readonly nodeTurns: Uint32Array;
  readonly edgeUses: Uint32Array;
  /** What the latest part of a condition found or drew, and what it held that against. */
  found = 0;
  needed = 0;
  /** A copy has neither. */
  observer: Observer | null = null;
  budget: Budget | null = null;
  /** All that the run has cost, in units of about one look at an instance or a cell. */
  work = 0;
  nextId = 1;
  private nextCheck = 0;
  private anyRemoved = false;
  /** Null from a replacement until it is next needed, since a tick may make thousands of them. */
  private byEntity: Instance[][] | null;
  private readonly byCell: (Instance[] | undefined)[];
  /** For each cell, its solid instances. */
  private readonly solids: Uint16Array;

  constructor(
    readonly program: Program,
    readonly stream: Stream,
  ) {
    this.grid = program.grid;
    this.visitedNodes = new Uint8Array(program.nodeCount);
    this.nodeTurns = new Uint32Array(program.nodeCount);
    this.edgeUses = new Uint32Array(program.edgeCount);
    this.byEntity = program.entities.map(() => []);
    this.byCell = new Array(this.grid.size).fill(undefined);
    this.solids = new Uint16Array(this.grid.size);
  }

  /** Between two ticks. */
  copy(): RunState {
    const twin = new RunState(this.program, this.stream.copy());
    twin.tick = this.tick;
    twin.lastActiveTick = this.lastActiveTick;
    twin.numbers = this.numbers.slice();
    twin.events = this.events;
    twin.lastSaid = this.lastSaid;
    twin.won = this.won;
    twin.lost = this.lost;
    twin.nextId = this.nextId;
    twin.visitedNodes.set(this.visitedNodes);
    twin.nodeTurns.set(this.nodeTurns);
    twin.edgeUses.set(this.edgeUses);
    for (const instance of this.instances) {
      const numbers = instance.numbers.length > 0 ? instance.numbers.slice() : NO_NUMBERS;
      twin.admit({ ...instance, numbers });
    }
    twin.work = this.work;
    return twin;
  }

  /** Whatever may take long says so here. Throws OutOfTime once the budget is spent. */
  spend(work: number): void {
    this.work += work;
    if (this.work >= this.nextCheck) this.checkBudget();
  }

  all(entity: LinkedEntity): readonly Instance[] {
    this.byEntity ??= this.groupByEntity();
    return this.byEntity[entity.number] ?? NO_ONE;
  }

  at(x: number, y: number): readonly Instance[] {
    return this.stack(this.grid.cell(x, y));
  }

  stack(cell: Cell): readonly Instance[] {
    return this.byCell[cell] ?? NO_ONE;
  }

  isOpen(cell: Cell): boolean {
    return this.grid.isFloor(cell) && this.solids[cell] === 0;
  }

  isEmpty(cell: Cell): boolean {
    return this.grid.isFloor(cell) && this.stack(cell).length === 0;
  }

  solidsAt(cell: Cell): number {
    return this.solids[cell] ?? 0;
  }

  /** With all its numbers at 0. */
  create(entity: LinkedEntity, cell: Cell, facing: Direction, lineage = this.nextId): Instance {
    const instance = this.fresh(this.nextId, lineage, entity, cell, facing);
    this.nextId++;
    this.room--;
    return this.admit(instance);
  }

  /** Put one of another entity in an instance's place, with its id and age, and numbers at 0. */
  replace(place: number, entity: LinkedEntity): Instance {
    const old = required(this.instances[place]);
    const successor = this.fresh(old.id, old.lineage, entity, old.cell, old.facing);
    successor.age = old.age;
    this.byEntity = null;
    this.remove(old);
    this.instances[place] = successor;
    this.index(successor);
    return successor;
  }

  remove(instance: Instance): void {
    instance.removed = true;
    this.anyRemoved = true;
    this.leave(instance);
    if (this.byEntity) this.drop(required(this.byEntity[instance.entity.number]), instance);
  }

  forgetRemoved(): void {
    if (this.anyRemoved) this.instances = this.instances.filter(({ removed }) => !removed);
    this.anyRemoved = false;
    this.byEntity ??= this.groupByEntity();
  }

  moveTo(instance: Instance, cell: Cell): void {
    this.leave(instance);
    instance.cell = cell;
    instance.x = this.grid.xOf(cell);
    instance.y = this.grid.yOf(cell);
    this.enter(instance);
  }

  emit(
    actor: Instance,
    kind: EventKind,
    target: Instance | null,
    text: string | null = null,
  ): void {
    if (this.events.length >= LIMITS.events) return;
    const into = kind === "became" ? actor.becoming : null;
    this.events.push({ kind, actor, x: actor.x, y: actor.y, target, text, into });
  }

  private groupByEntity(): Instance[][] {
    this.spend(this.instances.length);
    const groups = this.program.entities.map((): Instance[] => []);
    for (const one of this.instances) if (!one.removed) groups[one.entity.number]?.push(one);
    return groups;
  }

  private checkBudget(): void {
    this.nextCheck = this.work + WORK_BETWEEN_CHECKS;
    if (this.budget?.isSpent()) throw new OutOfTime();
  }

  private fresh(
    id: number,
    lineage: number,
    entity: LinkedEntity,
    cell: Cell,
    facing: Direction,
  ): Instance {
    const node = required(entity.nodes[0]);
    this.visitedNodes[node.serial] = 1;
    return {
      id,
      lineage,
      entity,
      cell,
      x: this.grid.xOf(cell),
      y: this.grid.yOf(cell),
      facing,
      node,
      lastEdge: null,
      age: 0,
      stay: 0,
      key: SKIP,
      numbers: entity.numbers.length > 0 ? entity.numbers.map(() => 0) : NO_NUMBERS,
      becoming: null,
      dying: false,
      removed: false,
    };
  }

  private admit(instance: Instance): Instance {
    this.instances.push(instance);
    this.index(instance);
    return instance;
  }

  private index(instance: Instance): void {
    if (this.byEntity) this.insert(required(this.byEntity[instance.entity.number]), instance);
    this.enter(instance);
  }

  private enter(instance: Instance): void {
    const { cell } = instance;
    const stack = this.byCell[cell];
    if (stack) this.insert(stack, instance);
    else this.byCell[cell] = [instance];
    if (instance.entity.solid) this.solids[cell] = this.solidsAt(cell) + 1;
  }

  private leave(instance: Instance): void {
    const { cell } = instance;
    this.drop(required(this.byCell[cell]), instance);
    if (instance.entity.solid) this.solids[cell] = this.solidsAt(cell) - 1;
  }

  private insert(list: Instance[], instance: Instance): void {
    let place = list.length;
    list.push(instance);
    if (place === 0) return;
    for (; place > 0 && required(list[place - 1]).id > instance.id; place--) {
      list[place] = required(list[place - 1]);
    }
    list[place] = instance;
    this.spend(list.length - place);
  }

  /** Unlike splice, this allocates nothing. */
  private drop(list: Instance[], instance: Instance): void {
    // From the end, since most are alone in their cell.
    let carried = list.pop() as Instance;
    if (carried === instance) return;
    for (let place = list.length - 1; carried !== instance; place--) {
      const older = required(list[place]);
      list[place] = carried;
      carried = older;
    }
    this.spend(list.length);
  }
}

export function tally(counts: Uint32Array, serial: number): void {
  counts[serial] = (counts[serial] ?? 0) + 1;
}
