/** All the state of the page: a desk for each tab, with its history, and how the page is viewed. */
import { type Desk, forEachTab, type Tab } from "./desk.ts";
import type { Work } from "./project.ts";
import { begun, type Timeline } from "./timeline.ts";

export const LANGUAGES = ["en", "zh"] as const;
export const THEMES = ["light", "dark"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Theme = (typeof THEMES)[number];

export interface View {
  tab: Tab;
  /** Absent until chosen, like `theme`. */
  language?: Language;
  theme?: Theme;
}

export interface Workspace {
  view: View;
  timelines: Record<Tab, Timeline<Desk>>;
}

/** What a link holds. */
export interface Snapshot {
  view: Partial<View>;
  /** One desk, or all four in a link of 1.0 or 1.1. */
  desks?: Partial<Record<Tab, Desk>>;
}

export function withTimeline(
  workspace: Workspace,
  tab: Tab,
  change: (timeline: Timeline<Desk>) => Timeline<Desk>,
): Workspace {
  const timeline = change(workspace.timelines[tab]);
  if (timeline === workspace.timelines[tab]) return workspace;
  return { ...workspace, timelines: { ...workspace.timelines, [tab]: timeline } };
}

export function workspaceOf({ tab, desks }: Work, view?: Partial<View>): Workspace {
  return { view: { tab, ...view }, timelines: forEachTab((each) => begun(desks[each])) };
}

export function workOf({ view, timelines }: Workspace): Work {
  return { tab: view.tab, desks: forEachTab((tab) => timelines[tab].present) };
}
