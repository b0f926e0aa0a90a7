/** A project is a named set of desks: what the browser stores, and what an exported file holds. */
import * as v from "valibot";
import { type Desk, forEachTab, parseDesk, TABS, type Tab } from "./desk.ts";
import { isSame } from "./fields.ts";

export const PROJECT_FORMAT = "pathloom-project";
export const LONGEST_PROJECT_NAME = 60;

export interface Work {
  /** The tab that was last worked on. */
  tab: Tab;
  desks: Record<Tab, Desk>;
}

export interface Project extends Work {
  name: string;
}

const SCHEMA = v.object({
  format: v.literal(PROJECT_FORMAT),
  version: v.literal(1),
  name: v.pipe(v.string(), v.nonEmpty()),
  tab: v.picklist(TABS),
  desks: v.record(v.string(), v.unknown()),
});

export function documentOf(project: Project): object {
  return { format: PROJECT_FORMAT, version: 1, ...project };
}

/** Throws unless `document`, which comes from a file or from storage, is a project. */
export function parseProject(document: unknown): Project {
  const { name, tab, desks } = v.parse(SCHEMA, document);
  return { name, tab, desks: forEachTab((each) => parseDesk(each, desks[each])) };
}

/** What the page notes on a desk by itself, merely by showing its level, does not count. */
export function isSameWork(a: Desk, b: Desk): boolean {
  const own = (desk: Desk): Desk => ({
    ...desk,
    lastGood: undefined,
    progress: desk.progress && { ...desk.progress, isAside: undefined },
  });
  return a === b || isSame(own(a), own(b));
}

/** `name`, with a number after it if it is taken. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++)
    free = `${name.replace(/ \(\d+\)$/, "")} (${copy})`;
  return free;
}
