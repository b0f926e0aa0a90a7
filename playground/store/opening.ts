/** Decides which project an address opens. */
import { readLink } from "../link/link.ts";
import { timelineOfVersion2 } from "../link/older.ts";
import { FIRST_DESKS, FIRST_DESKS_ON_A_PHONE, forEachTab, TABS, type Tab } from "../state/desk.ts";
import { isSameWork, type Work } from "../state/project.ts";
import {
  type Snapshot,
  type View,
  type Workspace,
  workOf,
  workspaceOf,
} from "../state/workspace.ts";
import { TEXTS, type Texts } from "../texts/index.ts";
import type { Notice } from "../ui/notice.tsx";
import { isPhone } from "../ui/screen.ts";
import { languageOf } from "./preferences.ts";
import { type Session, takeSession } from "./session.ts";
import { newSlot, type Shelf, type Slot } from "./shelf.ts";

export interface Opening {
  slot: Slot;
  workspace: Workspace;
  notice?: Notice;
}

export const DAMAGED_LINK: Notice = { isError: true, text: (t) => t.notices.damagedLink };
export const DAMAGED_PROJECT: Notice = { isError: true, text: (t) => t.projects.damaged };
const FOLLOWED_LINK: Notice = { text: (t) => t.projects.followed };

export function firstWork(tab: Tab = "board"): Work {
  return { tab, desks: isPhone() ? FIRST_DESKS_ON_A_PHONE : FIRST_DESKS };
}

export function openingOf(slot: Required<Slot>, view?: Partial<View>): Opening {
  return { slot, workspace: workspaceOf(slot.work, view) };
}

function namesIn(view: Partial<View>): Texts["projects"]["names"] {
  return TEXTS[languageOf(view)].projects.names;
}

/** A project that is stored only once it is changed. */
function unstored(name: string, work: Work, view: Partial<View>): Opening {
  return { slot: newSlot(name, work), workspace: workspaceOf(work, view) };
}

/** The project that the page wrote this address for. A link from elsewhere has none. */
function projectHere(): string | undefined {
  return history.state?.project;
}

/** The project that was last worked on, or a first visit's. */
export async function openLatest(shelf: Shelf, view: Partial<View>): Promise<Opening> {
  const [latest] = await shelf.list();
  const first = unstored(namesIn(view).first, firstWork(), view);
  try {
    const slot = latest && (await shelf.open(latest.id));
    return slot ? openingOf(slot, view) : first;
  } catch {
    return { ...first, notice: DAMAGED_PROJECT };
  }
}

function turned({ slot, workspace }: Opening, view: Partial<View> | undefined): Opening {
  return { slot, workspace: { ...workspace, view: { ...workspace.view, ...view } } };
}

/** A link is a project of its own, unless it shows just what the reader has already. */
async function openLink(shelf: Shelf, { view, desks }: Snapshot, open?: Opening): Promise<Opening> {
  const latest = open ? turned(open, view) : await openLatest(shelf, view);
  if (desks === undefined) return latest;
  const own = workOf(latest.workspace).desks;
  if (TABS.every((tab) => isSameWork(desks[tab] ?? own[tab], own[tab]))) return latest;
  const first = firstWork();
  const work = { ...first, desks: forEachTab((tab) => desks[tab] ?? first.desks[tab]) };
  const hasOwnWork = latest.slot.revisions.length > 0 || shelf.isWaiting();
  const notice = hasOwnWork ? FOLLOWED_LINK : undefined;
  return { ...unstored(namesIn(view).link, work, view), notice };
}

/**
 * Nothing, if the address is a damaged link.
 *
 * @param open What the page shows, if the address has changed under it.
 */
export async function openAddress(shelf: Shelf, open?: Opening): Promise<Opening | undefined> {
  const id = projectHere();
  const snapshot = await readLink(location.hash);
  if (open && open.slot.id === id) return turned(open, snapshot?.view);
  const slot = id === undefined ? undefined : await shelf.open(id).catch(() => undefined);
  if (slot) return openingOf(slot, snapshot?.view);
  return snapshot && openLink(shelf, snapshot, open);
}

async function resume(shelf: Shelf, session: Session): Promise<Opening> {
  const { slot, isStored, view, timelines } = session;
  if (slot === undefined) {
    const migrated = await Promise.all(TABS.map((tab) => timelineOfVersion2(tab, timelines[tab])));
    const workspace = { view, timelines: forEachTab((tab) => migrated[TABS.indexOf(tab)]) };
    return { slot: newSlot(namesIn(view).first), workspace };
  }
  const workspace = { view, timelines };
  if (!isStored) return { slot, workspace };
  const stored = await shelf.open(slot.id).catch(() => undefined);
  const isOvertaken = stored && !slot.revisions.includes(stored.revisions[0]);
  if (isOvertaken) return openingOf(stored, view);
  return { slot: { ...slot, work: workOf(workspace) }, workspace };
}

/** What the page starts with: the work that a reload broke off, or else what its address opens. */
export async function openPage(shelf: Shelf): Promise<Opening> {
  const session = takeSession(projectHere());
  const opening = await (session ? resume(shelf, session) : openAddress(shelf));
  return opening ?? { ...(await openLatest(shelf, {})), notice: DAMAGED_LINK };
}
