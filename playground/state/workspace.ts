/** All the state of the page: a desk for each tab, with its history, and how the page is viewed. */
import { type Desk, forEachTab, type Tab } from "./desk.ts";
import { edited, type Timeline } from "./timeline.ts";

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
  desks?: Record<Tab, Desk>;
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

/** Follows a link. On each tab that is a step like any other, so it can be undone. */
export function withSnapshot({ view, timelines }: Workspace, snapshot: Snapshot): Workspace {
  return {
    view: { ...view, ...snapshot.view },
    timelines: forEachTab((tab) => edited(timelines[tab], (desk) => snapshot.desks?.[tab] ?? desk)),
  };
}
