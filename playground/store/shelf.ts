import { TABS } from "../state/desk.ts";
import { isSameWork, parseProject, type Work } from "../state/project.ts";
import {
  deleteProject,
  type Entry,
  randomId,
  readDocument,
  readEntries,
  writeProject,
} from "./database.ts";

/** This browser tab's hold on a project. The shelf changes it as the project is stored. */
export interface Slot {
  id: string;
  name: string;
  /** The stored revision that this tab built on and, during a write, the one being written. */
  revisions: string[];
  /** What was last read or handed in. Only a change from it is stored. */
  work?: Work;
}

export type Listed = Omit<Entry, "revision">;

export function newSlot(name: string, work?: Work): Slot {
  return { id: randomId(), name, revisions: [], work };
}

/** The projects. What the browser fails to store waits here, and can still be listed and opened. */
export class Shelf {
  hasFailed = false;
  /** Told after each write, and whether another tab's changes made it a copy. */
  onChange: (copy?: Slot) => void = () => {};

  private readonly waiting = new Set<Slot>();
  private writes: Promise<void> = Promise.resolve();

  isWaiting(slot?: Slot): boolean {
    return slot ? this.waiting.has(slot) : this.waiting.size > 0;
  }

  /** The latest first. */
  async list(): Promise<Listed[]> {
    await this.writes;
    const stored = (await this.attempt(readEntries)) ?? [];
    const held = Array.from(this.waiting, ({ id, name }) => ({ id, name, savedAt: Date.now() }));
    const others = stored.filter(({ id }) => !held.some((each) => each.id === id));
    return [...held, ...others].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Nothing, if there is no such project. Throws if it is damaged. */
  async open(id: string): Promise<Required<Slot> | undefined> {
    await this.writes;
    const held = Array.from(this.waiting).find((slot) => slot.id === id);
    if (held) return held as Required<Slot>;
    const [entry, document] = (await this.attempt(() => readDocument(id))) ?? [];
    if (entry === undefined) return undefined;
    const { name, ...work } = parseProject(document);
    return { id, name, revisions: [entry.revision], work };
  }

  /** Stores the work if it has changed, so that a tab which only looks never makes a copy. */
  keep(slot: Slot, work: Work): void {
    const last = slot.work;
    if (last && TABS.every((tab) => isSameWork(last.desks[tab], work.desks[tab]))) return;
    slot.work = work;
    this.store(slot);
  }

  rename(slot: Slot, name: string): void {
    slot.name = name;
    this.store(slot);
  }

  async remove(id: string): Promise<void> {
    await this.writes;
    for (const slot of this.waiting) if (slot.id === id) this.waiting.delete(slot);
    await this.attempt(() => deleteProject(id));
  }

  /** Writes at once, as the tab may be closed at any moment. Edits made meanwhile share a write. */
  private store(slot: Slot): void {
    // The last to be changed is written last, and so is the one that the next visit opens.
    this.waiting.delete(slot);
    this.waiting.add(slot);
    this.writes = this.writes.then(async () => {
      for (const each of Array.from(this.waiting)) await this.write(each);
    });
  }

  private async write(slot: Slot): Promise<void> {
    const { id, name, work, revisions: before } = slot as Required<Slot>;
    slot.revisions = [...before, randomId()];
    const entry = await this.attempt(() => writeProject(id, slot.revisions, { name, ...work }));
    slot.revisions = entry ? [entry.revision] : before;
    if (entry === undefined) return;
    if (slot.name === name && slot.work === work) this.waiting.delete(slot);
    if (slot.name === name) slot.name = entry.name;
    slot.id = entry.id;
    this.hasFailed &&= this.isWaiting();
    this.onChange(entry.id === id ? undefined : slot);
  }

  private async attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use();
    } catch {
      this.hasFailed = true;
      this.onChange();
      return undefined;
    }
  }
}
