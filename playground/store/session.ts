/**
 * Carries the undo history over a reload, in the browser tab's own storage, and with it an edit that
 * was made too late to be stored.
 */
import { parse, stringify } from "flatted";
import { type Desk, forEachTab, parseDesk, TABS, type Tab } from "../state/desk.ts";
import type { Timeline } from "../state/timeline.ts";
import type { Workspace } from "../state/workspace.ts";
import type { Slot } from "./shelf.ts";

const KEY = "pathloom-session";
/** How many steps to keep each way: the most that the browser has room for. */
const DEPTHS = [500, 50, 5, 0];

export interface Session extends Workspace {
  /** Absent from a session of Pathloom 1.1. */
  slot?: Omit<Slot, "work">;
  isStored?: boolean;
}

function trimmed({ past, present, future }: Timeline<Desk>, depth: number): Timeline<Desk> {
  const kept = past.slice(Math.max(0, past.length - depth));
  return { past: kept, present, future: future.slice(0, depth) };
}

export function saveSession(session: Session): void {
  for (const depth of DEPTHS) {
    const timelines = forEachTab((tab) => trimmed(session.timelines[tab], depth));
    try {
      sessionStorage.removeItem(KEY);
      // Unlike JSON, this spells once what the steps share, such as a file or a level.
      sessionStorage.setItem(KEY, stringify({ ...session, hash: location.hash, timelines }));
      return;
    } catch {
      // Storage is full or blocked. The project itself is stored elsewhere.
    }
  }
}

function parseTimeline(tab: Tab, { past, present, future }: Timeline<unknown>): Timeline<Desk> {
  const check = (desk: unknown): Desk => parseDesk(tab, desk);
  return { past: past.map(check), present: check(present), future: future.map(check) };
}

/** The session that was left at this very address. It is given once, so no duplicate tab has it. */
export function takeSession(projectHere: string | undefined): Session | undefined {
  try {
    const { hash, former, slot, isStored, view, timelines } = parse(
      sessionStorage.getItem(KEY) ?? "[{}]",
    );
    // The address follows the page a moment late.
    const isHere = [hash, former].includes(location.hash) || (slot && slot.id === projectHere);
    if (!isHere || !TABS.includes(view.tab)) return undefined;
    sessionStorage.removeItem(KEY);
    const checked = forEachTab((tab) => parseTimeline(tab, timelines[tab]));
    return { slot, isStored, view, timelines: checked };
  } catch {
    return undefined;
  }
}
