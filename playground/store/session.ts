/**
 * Carries the undo history over a reload, in the browser tab's own storage. The address follows the
 * page a moment late, so this also saves an edit that was made just before.
 */
import { parse, stringify } from "flatted";
import { type Desk, forEachTab, parseDesk, TABS, type Tab } from "../state/desk.ts";
import type { Timeline } from "../state/timeline.ts";
import type { Workspace } from "../state/workspace.ts";

const KEY = "pathloom-session";
/** How many steps to keep each way: the most that the browser has room for. */
const DEPTHS = [500, 50, 5, 0];

function trimmed({ past, present, future }: Timeline<Desk>, depth: number): Timeline<Desk> {
  const kept = past.slice(Math.max(0, past.length - depth));
  return { past: kept, present, future: future.slice(0, depth) };
}

/** @param former The address before this one. A reload that began just then will come back to it. */
export function saveSession({ view, timelines }: Workspace, former: string | undefined): void {
  for (const depth of DEPTHS) {
    const kept = forEachTab((tab) => trimmed(timelines[tab], depth));
    try {
      sessionStorage.removeItem(KEY);
      // Unlike JSON, this spells once what the steps share, such as a file or a level.
      sessionStorage.setItem(
        KEY,
        stringify({ hash: location.hash, former, view, timelines: kept }),
      );
      return;
    } catch {
      // Storage is full or blocked. At worst, the link still holds the desks.
    }
  }
}

function parseTimeline(tab: Tab, { past, present, future }: Timeline<unknown>): Timeline<Desk> {
  const check = (desk: unknown): Desk => parseDesk(tab, desk);
  return { past: past.map(check), present: check(present), future: future.map(check) };
}

function isReload(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload";
}

/** The workspace that was left at this very address, if there is one. */
export function recallSession(): Workspace | undefined {
  try {
    const { hash, former, view, timelines } = parse(sessionStorage.getItem(KEY) ?? "[{}]");
    const isHere = hash === location.hash || (former === location.hash && isReload());
    if (!isHere || !TABS.includes(view.tab)) return undefined;
    return { view, timelines: forEachTab((tab) => parseTimeline(tab, timelines[tab])) };
  } catch {
    return undefined;
  }
}
