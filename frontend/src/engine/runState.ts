import { required } from "../model/required";
import type { EventKind } from "../model/vocabulary";
import type { LinkedEdge, LinkedEntity, LinkedNode, Program } from "./program";
import type { Stream } from "./stream";

export interface Instance {
  readonly id: number;
  /** The id that it had before any transform. */
  readonly lineage: number;
  readonly entity: LinkedEntity;
  x: number;
  y: number;
  node: LinkedNode;
  lastEdge: LinkedEdge | null;
  age: number;
  stay: number;
  dying: boolean;
  removed: boolean;
}

export interface Event {
  readonly kind: EventKind;
  readonly actor: Instance;
  readonly x: number;
  readonly y: number;
  readonly target: Instance | null;
}

/** Told of each edge that is tried, before it is followed. It must change nothing. */
export type EdgeObserver = (state: RunState, me: Instance, edge: LinkedEdge, held: boolean) => void;

const NO_ONE: readonly Instance[] = [];

/** The state of one run, with its indexes kept in step. Every list is oldest first. */
export class RunState {
  tick = 0;
  lastEventTick = 0;
  /** Removed ones stay here until the end of the tick. */
  instances: Instance[] = [];
  /** Those of the last tick. */
  events: Event[] = [];
  readonly visitedNodes: Uint8Array;
  /** How many turns have been taken at each node, and how often each edge has been followed. */
  readonly nodeTurns: Uint32Array;
  readonly edgeUses: Uint32Array;
  /** What the latest `chance` edge drew, from 0 to 99. */
  roll = 0;
  /** A copy has none. */
  onEdgeTried: EdgeObserver | null = null;
  nextId = 1;
  private readonly byEntity: Instance[][];
  private readonly byCell: (Instance[] | undefined)[];
  /** For each cell, its solid instances. */
  private readonly solids: Uint16Array;

  constructor(
    readonly program: Program,
    readonly stream: Stream,
  ) {
    this.visitedNodes = new Uint8Array(program.nodeCount);
    this.nodeTurns = new Uint32Array(program.nodeCount);
    this.edgeUses = new Uint32Array(program.edgeCount);
    this.byEntity = program.entities.map(() => []);
    this.byCell = new Array(program.width * program.height).fill(undefined);
    this.solids = new Uint16Array(this.byCell.length);
  }

  copy(): RunState {
    const twin = new RunState(this.program, this.stream.copy());
    twin.tick = this.tick;
    twin.lastEventTick = this.lastEventTick;
    twin.events = this.events;
    twin.nextId = this.nextId;
    twin.visitedNodes.set(this.visitedNodes);
    twin.nodeTurns.set(this.nodeTurns);
    twin.edgeUses.set(this.edgeUses);
    for (const instance of this.instances) twin.admit({ ...instance });
    return twin;
  }

  all(entity: LinkedEntity): readonly Instance[] {
    return required(this.byEntity[entity.number]);
  }

  at(x: number, y: number): readonly Instance[] {
    return this.byCell[this.cell(x, y)] ?? NO_ONE;
  }

  isFloor(x: number, y: number): boolean {
    return this.program.fortress.map[y]?.[x] === ".";
  }

  isOpen(x: number, y: number): boolean {
    return this.isFloor(x, y) && this.solidsAt(x, y) === 0;
  }

  solidsAt(x: number, y: number): number {
    return this.solids[this.cell(x, y)] ?? 0;
  }

  create(entity: LinkedEntity, x: number, y: number, lineage = this.nextId): Instance {
    const id = this.nextId;
    this.nextId++;
    const node = required(entity.nodes[0]);
    this.visitedNodes[node.serial] = 1;
    return this.admit({
      id,
      lineage,
      entity,
      x,
      y,
      node,
      lastEdge: null,
      age: 0,
      stay: 0,
      dying: false,
      removed: false,
    });
  }

  remove(instance: Instance): void {
    instance.removed = true;
    this.leave(instance);
    drop(required(this.byEntity[instance.entity.number]), instance);
  }

  moveTo(instance: Instance, x: number, y: number): void {
    this.leave(instance);
    instance.x = x;
    instance.y = y;
    this.enter(instance);
  }

  private admit(instance: Instance): Instance {
    this.instances.push(instance);
    required(this.byEntity[instance.entity.number]).push(instance);
    this.enter(instance);
    return instance;
  }

  private enter(instance: Instance): void {
    const { x, y } = instance;
    const stack = this.byCell[this.cell(x, y)] ?? [];
    this.byCell[this.cell(x, y)] = stack;
    let place = stack.length;
    for (; place > 0 && required(stack[place - 1]).id > instance.id; place--) {
      stack[place] = required(stack[place - 1]);
    }
    stack[place] = instance;
    if (instance.entity.solid) this.solids[this.cell(x, y)] = this.solidsAt(x, y) + 1;
  }

  private leave(instance: Instance): void {
    const { x, y } = instance;
    drop(required(this.byCell[this.cell(x, y)]), instance);
    if (instance.entity.solid) this.solids[this.cell(x, y)] = this.solidsAt(x, y) - 1;
  }

  private cell(x: number, y: number): number {
    return y * this.program.width + x;
  }
}

export function tally(counts: Uint32Array, { serial }: LinkedNode | LinkedEdge): void {
  counts[serial] = (counts[serial] ?? 0) + 1;
}

/** Unlike splice, this allocates nothing. */
function drop(list: Instance[], instance: Instance): void {
  for (let place = list.indexOf(instance) + 1; place < list.length; place++) {
    list[place - 1] = required(list[place]);
  }
  list.pop();
}
