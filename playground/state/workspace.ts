/** All the state of the page: a desk for each tab, with its history, and how the page is viewed. */
import { type Desk, forEachTab, type Tab } from "./desk.ts";
import { isSame } from "./fields.ts";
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

/** A link need not hold `lastGood`, and to note one is no step. */
function followed(timeline: Timeline<Desk>, linked: Desk | undefined): Timeline<Desk> {
  if (linked === undefined) return timeline;
  const present = { ...timeline.present, lastGood: linked.lastGood ?? timeline.present.lastGood };
  const isNew = !isSame(present, { ...linked, lastGood: present.lastGood });
  return isNew ? edited(timeline, () => linked) : { ...timeline, present };
}

/** Follows a link. On each tab that it changes, that is a step like any other. */
export function withSnapshot({ view, timelines }: Workspace, snapshot: Snapshot): Workspace {
  return {
    view: { ...view, ...snapshot.view },
    timelines: forEachTab((tab) => followed(timelines[tab], snapshot.desks?.[tab])),
  };
}
