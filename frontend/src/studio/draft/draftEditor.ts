import { freeze } from "immer";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Entity, Fortress } from "../../api/types";
import type { Camera } from "../../graph/useCamera";
import { levelsOf } from "../../model/map";
import { firstError } from "../../model/validation";
import { withLowestVersion } from "../../model/version";
import { editEntity } from "../edits/entities/cast";
import { keepLayouts } from "../edits/entities/layouts";
import { type Change, changeBetween } from "./change";
import type { HistoryStep } from "./draft";
import { changed, type Draft, type Parent, type Published, type Typed } from "./draft";
import type { DraftStorage } from "./draftStorage";
import { commentsLost } from "./effects";
import { isSame } from "./equality";
import { begin, type History, record, redo, undo } from "./history";
import type { Tab, View } from "./view";

export interface Notice {
  readonly message: string;
  readonly offer?: { readonly label: string; readonly take: () => void };
  /** It stays when the maker goes on editing, or to another tab or entity. */
  readonly lasting?: boolean;
}

export interface DraftState extends View {
  readonly id: string;
  /** Counts the drafts that have been opened. An id will not do, since a conflict changes it. */
  readonly opening: number;
  /** The fragment of the link that it was opened from, which may name a moment of a run. */
  readonly fragment: string;
  readonly parent: Parent | null;
  readonly published: Published | null;
  readonly history: History<HistoryStep>;
  /** Null until there is something to save. */
  readonly saved: boolean | null;
  readonly notice: Notice | null;
  /** What Undo or Redo has just changed. */
  readonly undone: Change | null;
}

const FORKED =
  "Another tab or device changed this draft, so your version is now a separate one, marked “conflict copy”. Both are kept.";
const UPDATED = "This draft was changed elsewhere. You now see its latest version.";

/** The open draft. Every editor changes it through here, and each change is saved and undoable. */
export class DraftEditor {
  readonly store: StoreApi<DraftState>;
  private cameras: Camera[] = [];
  /** Of the drafts that were open before, by id. */
  private readonly histories = new Map<string, History<HistoryStep>>();

  constructor(
    readonly storage: DraftStorage,
    draft: Draft,
  ) {
    this.store = createStore(() => this.stateFor(draft, "Entities", 0));
  }

  get state(): DraftState {
    return this.store.getState();
  }

  get fortress(): Fortress {
    return this.state.history.present.fortress;
  }

  get draft(): Draft {
    const { id, parent, published, history } = this.state;
    const { fortress, typed } = history.present;
    return { id, parent, published, fortress, typed };
  }

  open(draft: Draft, tab: Tab = "Entities", fragment = ""): void {
    this.cameras = [];
    this.histories.set(this.state.id, this.state.history);
    this.store.setState({ ...this.stateFor(draft, tab, this.state.opening + 1), fragment });
  }

  show(view: Partial<View>): void {
    const staysInTab = (view.tab ?? this.state.tab) === this.state.tab;
    const staysOnEntity = (view.entity ?? this.state.entity) === this.state.entity;
    if (!(staysInTab && staysOnEntity)) this.dropPassingNotice();
    this.store.setState({ drawing: this.state.drawing && staysInTab, undone: null, ...view });
  }

  noteLevel(level: number): void {
    if (level !== this.state.level) this.store.setState({ level });
  }

  notify(notice: Notice | null): void {
    this.store.setState({ notice });
  }

  /** A notice of the latest step, which offers to take it back. */
  undoable(message: string): Notice {
    return { message, offer: { label: "Undo", take: () => this.undo() } };
  }

  /** How an entity's graph is being looked at, which outlasts a visit to another tab. */
  camera(entity: number): Camera {
    this.cameras[entity] ??= { view: null };
    return this.cameras[entity];
  }

  /** Returns whether anything changed. A result that could not run is refused, with the reason. */
  edit(change: (fortress: Fortress) => Fortress, gesture?: string): boolean {
    const { history, entity } = this.state;
    const fortress = withLowestVersion(freeze(change(this.fortress), true));
    if (isSame(fortress, this.fortress)) return false;
    const error = firstError(fortress, this.fortress);
    if (error) {
      this.notify({ message: error });
      return false;
    }
    const [loss] = commentsLost(this.fortress, fortress);
    if (loss) this.notify(this.undoable(loss));
    else this.dropPassingNotice();
    const { typed } = changed(this.draft, fortress);
    this.commit(record(history, { fortress, typed, entity }, gesture));
    return true;
  }

  /** Whatever `work` edits is undone together. */
  asOneStep(work: () => void): void {
    const before = this.state.history;
    work();
    const { present } = this.state.history;
    if (present !== before.present) this.store.setState({ history: record(before, present) });
  }

  set(settings: Partial<Fortress>, gesture?: string): void {
    this.edit((fortress) => ({ ...fortress, ...settings }), gesture);
  }

  /** Change the open entity. */
  editEntity(recipe: (entity: Entity) => unknown, gesture?: string): boolean {
    const { entity } = this.state;
    return this.edit(
      (fortress) => editEntity(fortress, entity, recipe),
      gesture && `${entity} ${gesture}`,
    );
  }

  /** Null drops the typed text. */
  type(text: string | null, gesture?: string, offset = 0): void {
    const { history, entity } = this.state;
    const standing = history.present.typed?.standing === "diverged" ? "diverged" : "ahead";
    const typed: Typed | null = text === null ? null : { text, standing };
    this.dropPassingNotice();
    this.commit(record(history, { ...history.present, typed, entity, offset }, gesture));
  }

  /** The typed text has proved to be this fortress. That is no step of its own, unless it overrules one. */
  apply(text: string, compiled: Fortress): void {
    const { history } = this.state;
    const { present } = history;
    if (present.typed?.text !== text || present.typed.standing === "applied") return;
    const laidOut = freeze(keepLayouts(compiled, present.fortress), true);
    const fortress = isSame(laidOut, present.fortress) ? present.fortress : laidOut;
    const step: HistoryStep = { ...present, fortress, typed: { text, standing: "applied" } };
    this.commit(
      present.typed.standing === "ahead" ? { ...history, present: step } : record(history, step),
    );
  }

  undo(): void {
    const { history } = this.state;
    const earlier = history.past.at(-1);
    if (earlier) this.travel(undo(history), "Undid", changeBetween(earlier, history.present));
  }

  redo(): void {
    const { history } = this.state;
    const [later] = history.future;
    if (later) this.travel(redo(history), "Redid", changeBetween(history.present, later));
  }

  /** Save it though it has not changed, with any new ties to published work. */
  keep(ties: Partial<Pick<Draft, "parent" | "published">> = {}): void {
    this.store.setState(ties);
    this.commit(this.state.history);
  }

  /** Take in what another tab, or the account, has done with the open draft. */
  catchUp({ reopens = true } = {}): void {
    const id = this.storage.followCopy();
    const newer = reopens && this.storage.newerVersion();
    const { tab, entity, level, saved } = this.state;
    if (id !== this.state.id)
      this.store.setState({ id, notice: { message: FORKED, lasting: true } });
    if (newer) {
      this.open(newer, tab);
      this.store.setState({
        entity: entity < newer.fortress.entities.length ? entity : 0,
        level: Math.min(level, levelsOf(newer.fortress).length),
        notice: { message: UPDATED },
      });
    } else if (saved === !this.storage.isSaved(id)) {
      this.store.setState({ saved: !saved });
    }
  }

  private dropPassingNotice(): void {
    if (!this.state.notice?.lasting) this.notify(null);
  }

  private travel(history: History<HistoryStep>, verb: string, change: Change): void {
    this.notify({ message: `${verb} a change to ${change.subject}.` });
    this.commit(history, change);
  }

  private commit(history: History<HistoryStep>, undone: Change | null = null): void {
    const entity = undone?.view.entity ?? this.state.entity;
    const { fortress, typed } = history.present;
    const id = this.storage.save({ ...this.draft, fortress, typed });
    if (id !== this.state.id) this.notify({ message: FORKED, lasting: true });
    const last = Math.max(0, fortress.entities.length - 1);
    this.store.setState({
      ...undone?.view,
      undone,
      id,
      history,
      saved: this.storage.isSaved(id),
      entity: Math.min(entity, last),
      level: Math.min(undone?.view.level ?? this.state.level, levelsOf(fortress).length),
    });
  }

  private stateFor(draft: Draft, tab: Tab, opening: number): DraftState {
    const { id, parent, published, fortress, typed } = draft;
    readyForEdits(fortress);
    const isStored = this.storage.hold(id);
    const left = this.histories.get(id);
    // Another window may have changed it meanwhile.
    const isAsLeft = left && isSame([left.present.fortress, left.present.typed], [fortress, typed]);
    return {
      id,
      opening,
      fragment: "",
      level: 1,
      parent,
      published,
      history: isAsLeft ? left : begin({ fortress, typed, entity: 0 }),
      saved: isStored ? this.storage.isSaved(id) : null,
      tab: typed?.standing === "ahead" ? "Text" : tab,
      entity: 0,
      drawing: false,
      notice: null,
      undone: null,
    };
  }
}

/** Each edit asks these of every entity. The answers are remembered, so the first need not wait. */
function readyForEdits(fortress: Fortress): void {
  freeze(fortress, true);
  withLowestVersion(fortress);
  firstError(fortress, fortress);
}
