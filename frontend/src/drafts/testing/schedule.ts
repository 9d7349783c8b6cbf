/**
 * Random use of one account on two devices, over a bad network. Every edit adds a word of its own
 * to a text, so a version survives exactly if some draft's text begins with it. In the end:
 *
 * 1. Each version that was shown as saved is in a draft of the account. It may be in a deleted one
 *    only if someone deleted that version, or one that grew from it. A device whose storage is
 *    erased loses only what had not been shown as saved in the account.
 * 2. No draft is needless: its text begins another's only if two edits really parted after it.
 *    The exception is two tabs whose storage is full, which cannot tell each other of a copy.
 * 3. Each draft on a device is the account's, word for word.
 */
import { ApiError } from "../../api/http";
import { AccountDrafts } from "../accountDrafts";
import { DeviceDrafts } from "../device";
import { newId } from "../marks";
import { OpenDraft } from "../openDraft";
import { DraftServer } from "../server";
import { type Fate, Network, type Server, settle } from "./network";
import { memoryStorage } from "./storage";

const FATES: Fate[] = [...Array(9).fill("delivered"), "dropped", "repeated", "late"];
const TIGHT_ROOM = 500;

/** How often each thing happened, so that a test can tell that its schedules are not idle. */
export type Tally = Record<string, number>;

class Device {
  isOnline = true;
  room = Number.POSITIVE_INFINITY;
  readonly storage = memoryStorage(() => this.room);
  /** The versions that were shown as saved here, and not yet as saved in the account. */
  readonly savedHere = new Set<string>();
}

class Tab {
  readonly drafts: AccountDrafts;
  isClosed = false;
  open: OpenDraft;
  text = "";

  constructor(
    readonly device: Device,
    account: string,
    network: Network,
  ) {
    const fetch = (request: Request) =>
      device.isOnline && !this.isClosed ? network.fetch(request) : Promise.reject(new TypeError());
    // A closed tab's code runs on in a test, and must touch nothing.
    const area = () => (this.isClosed ? memoryStorage() : device.storage);
    const server = new DraftServer(account, { fetch, baseUrl: "http://site" });
    this.drafts = new AccountDrafts(new DeviceDrafts(account, area), server);
    this.drafts.device.welcome();
    this.open = new OpenDraft(this.drafts.device, newId());
  }

  show(id: string): void {
    this.open = new OpenDraft(this.drafts.device, id);
    this.text = this.drafts.device.record(id)?.typed?.text ?? "";
  }

  /** As DraftEditor.catchUp does. */
  catchUp(): void {
    this.open.followCopy();
    if (this.open.isBehind) this.show(this.open.id);
  }

  save(text: string): void {
    this.text = text;
    const typed = { text, standing: "ahead" } as const;
    this.open.save({ fortress: { name: "Cave" }, typed, parent: null });
  }
}

export class Schedule {
  private readonly network: Network;
  private readonly tabs: Tab[];
  private readonly savedInAccount = new Set<string>();
  private readonly deleted: string[] = [];
  private readonly versions: string[] = [];
  private areTabsCutOff = false;

  constructor(
    private seed: number,
    private readonly server: Server,
    private readonly account: string,
    private readonly tally: Tally,
  ) {
    this.network = new Network(server);
    const [one, other] = [new Device(), new Device()];
    const devices = seed % 2 ? [one, other] : [one, other, one];
    this.tabs = devices.map((device) => this.newTab(device));
  }

  /** Returns what went wrong. */
  async run(steps: number): Promise<string[]> {
    for (let step = 0; step < steps; step++) {
      const waiting = this.network.packets.length;
      if (waiting && this.below(10) < 6)
        await this.network.move(this.below(waiting), this.pick(FATES));
      else await this.act(this.pick(this.tabs));
      await settle();
      this.noteWhatIsShown();
    }
    return this.faults(await this.comeToRest());
  }

  private async act(tab: Tab): Promise<void> {
    const { drafts, device } = tab;
    const edit = () => tab.save(this.versionAfter(tab.text));
    const send = () => drafts.send();
    const focus = () => drafts.refresh().then(() => tab.catchUp());
    const open = async () => {
      await drafts.refresh();
      const id = this.pick(drafts.list())?.id;
      if (id && !drafts.device.record(id)) await drafts.fetch(id);
      if (id && drafts.device.record(id)) tab.show(id);
    };
    const usual = { edit, send, focus, open, catchUp: () => tab.catchUp() };
    const rare = {
      begin: () => tab.show(newId()),
      delete: () => this.deleteOpenDraft(tab),
      bringBack: async () => drafts.bringBack(this.pick(await drafts.deleted())?.id ?? "none"),
      script: () => this.saveByScript(tab.open.id),
      trim: () => drafts.device.trim(0),
      reload: () => this.reload(tab),
      erase: () => this.erase(device),
      network: () => {
        device.isOnline = !device.isOnline || this.below(2) === 0;
      },
      room: () => {
        device.room = this.pick([TIGHT_ROOM, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY]);
        this.areTabsCutOff ||= device.room === TIGHT_ROOM && this.tabs.length > 2;
      },
    };
    const choices: Record<string, () => unknown>[] = this.below(6)
      ? [usual, { edit, send }]
      : [rare];
    const [name, action] = this.pick(Object.entries(this.pick(choices)));
    this.count(name);
    // Only the script's requests go round the network, so only they can be waited for.
    const done = Promise.resolve(action()).catch(unlessRefusal);
    if (name === "script") await done;
  }

  private versionAfter(text: string): string {
    const version = `${text}${this.versions.length} `;
    this.versions.push(version);
    return version;
  }

  /** Whether some version grew from `text` in another way than `later` did. */
  private parted(text: string, later: string): boolean {
    return this.versions.some(
      (one) => one.startsWith(text) && !later.startsWith(one) && !one.startsWith(later),
    );
  }

  private deleteOpenDraft(tab: Tab): void {
    const record = tab.drafts.device.record(tab.open.id);
    if (!record?.typed) return;
    this.deleted.push(record.typed.text);
    void tab.drafts.delete(tab.open.id);
    tab.show(newId());
  }

  private async saveByScript(id: string): Promise<void> {
    const draft = await this.ask("GET", `drafts/${id}`);
    if (!draft) return;
    const text = this.versionAfter(draft.text);
    const saved = await this.ask("PUT", `drafts/${id}`, { text, revision: draft.revision });
    if (saved) this.savedInAccount.add(text);
  }

  private reload(tab: Tab): void {
    tab.drafts.sendAtOnce();
    tab.isClosed = true;
    const next = this.newTab(tab.device);
    if (next.drafts.device.record(tab.open.id)) next.show(tab.open.id);
    this.tabs[this.tabs.indexOf(tab)] = next;
  }

  /** As Safari does after a week. */
  private erase(device: Device): void {
    const erased = new Device();
    this.tabs.forEach((tab, place) => {
      if (tab.device !== device) return;
      tab.isClosed = true;
      this.tabs[place] = this.newTab(erased);
    });
  }

  private newTab(device: Device): Tab {
    const tab = new Tab(device, this.account, this.network);
    tab.drafts.onNews = ({ kind }) => this.count(kind);
    return tab;
  }

  private noteWhatIsShown(): void {
    for (const { drafts, device, open, text } of this.tabs) {
      if (!text || drafts.device.record(open.id)?.typed?.text !== text) continue;
      if (drafts.stateOf(open.id).kind === "saved") this.savedInAccount.add(text);
      else if (!drafts.device.isOnlyInMemory(open.id)) device.savedHere.add(text);
    }
  }

  /** With a good network and room again. Returns whether all was sent. */
  private async comeToRest(): Promise<boolean> {
    for (const { device } of this.tabs)
      Object.assign(device, { isOnline: true, room: Number.POSITIVE_INFINITY });
    for (let round = 0; round < 10; round++) {
      let isAtRest = true;
      for (const { drafts } of this.tabs) {
        isAtRest &&= drafts.pending().length === 0 && this.network.packets.length === 0;
        await this.network.carry(drafts.flush());
        isAtRest = (await this.network.carry(drafts.refresh())) && isAtRest;
      }
      if (isAtRest && round > 0) return true;
    }
    return false;
  }

  private async faults(isAtRest: boolean): Promise<string[]> {
    const live = await this.texts("drafts");
    const gone = [...(await this.texts("deleted-drafts")).values()];
    const kept = [...live.values()];
    const holds = (texts: string[], version: string) =>
      texts.some((one) => one.startsWith(version));
    const saved = [
      ...this.savedInAccount,
      ...this.tabs.flatMap((tab) => [...tab.device.savedHere]),
    ];
    const lost = saved.filter(
      (version) => !holds(kept, version) && !(holds(gone, version) && holds(this.deleted, version)),
    );
    const needless = kept.filter((text, place) =>
      kept.toSpliced(place, 1).some((other) => other.startsWith(text) && !this.parted(text, other)),
    );
    const differing = this.tabs.flatMap(({ drafts: { device } }) =>
      device.ids().filter((id) => device.record(id)?.typed?.text !== live.get(id)),
    );
    this.count("versions", saved.length);
    return [
      ...(isAtRest ? [] : ["never at rest"]),
      ...lost.map((text) => `lost: ${text}`),
      ...(this.areTabsCutOff ? [] : needless).map((text) => `needless: ${text}`),
      ...differing.map((id) => `differs from the account: ${live.get(id)}`),
    ];
  }

  private async texts(kind: string): Promise<Map<string, string>> {
    const texts = new Map<string, string>();
    for (const { id } of (await this.insist(kind)).items)
      texts.set(id, (await this.insist(`${kind}/${id}`)).text);
    return texts;
  }

  /** The server may be killed at any moment. */
  private async insist(path: string) {
    return (await this.ask("GET", path)) ?? (await this.ask("GET", path));
  }

  private async ask(method: string, path: string, value?: object) {
    const headers = { "content-type": "application/json" };
    const body = value ? JSON.stringify(value) : null;
    const answer = await this.server({ method, path: `/api/v1/${path}`, headers, body });
    return answer?.status === 200 ? JSON.parse(answer.body ?? "") : null;
  }

  private count(name: string, amount = 1): void {
    this.tally[name] = (this.tally[name] ?? 0) + amount;
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  private below(bound: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * bound);
  }
}

function unlessRefusal(failure: unknown): void {
  if (!(failure instanceof ApiError)) throw failure;
}
