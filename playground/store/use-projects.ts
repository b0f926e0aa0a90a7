import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { Project } from "../state/project.ts";
import { type Workspace, workOf, workspaceOf } from "../state/workspace.ts";
import type { Notice } from "../ui/notice.tsx";
import { useListener } from "../ui/use-listener.ts";
import {
  DAMAGED_LINK,
  DAMAGED_PROJECT,
  firstWork,
  type Opening,
  openAddress,
  openingOf,
  openLatest,
} from "./opening.ts";
import { saveSession } from "./session.ts";
import { type Listed, newSlot, type Shelf, type Slot } from "./shelf.ts";
import { useAddress } from "./use-address.ts";

/** The open project, and the ways to another. */
export interface Projects {
  /** The same object for as long as this project is open. */
  slot: Readonly<Slot>;
  workspace: Workspace;
  /** Whether the browser has failed to store something. */
  hasFailed: boolean;
  change(change: (old: Workspace) => Workspace): void;
  list(): Promise<Listed[]>;
  open(id: string): Promise<void>;
  /** Stores and opens a new project, which is like a first visit's in all that is not given. */
  add(project: Pick<Project, "name"> & Partial<Project>): void;
  rename(name: string): void;
  remove(id: string): Promise<void>;
}

export function useProjects(
  shelf: Shelf,
  first: Opening,
  notify: (...notices: Notice[]) => void,
): Projects {
  const [opening, setOpening] = useState(first);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { slot, workspace } = opening;

  /** The language and the theme are the reader's, and outlast a project. */
  function turnTo(next: Opening): void {
    notify(...(next.notice ? [next.notice] : []));
    setOpening((old) => {
      const view = { ...old.workspace.view, ...next.workspace.view };
      return { ...next, workspace: { ...next.workspace, view } };
    });
  }

  useLayoutEffect(() => {
    shelf.onChange = (copy): void => {
      if (copy) notify({ isError: true, text: (t) => t.projects.copied(copy.name) });
      redraw();
    };
  }, [shelf, notify]);
  useLayoutEffect(() => shelf.keep(slot, workOf(workspace)), [shelf, slot, workspace]);

  useAddress(opening, async () => {
    const next = await openAddress(shelf, opening);
    if (next) turnTo(next);
    else notify(DAMAGED_LINK);
    return next !== undefined;
  });
  useListener("pagehide", () => {
    const { work: _, ...hold } = slot;
    saveSession({ ...workspace, slot: hold, isStored: !shelf.isWaiting(slot) });
  });
  useListener("beforeunload", (event) => {
    if (shelf.hasFailed && shelf.isWaiting()) event.preventDefault();
  });

  return {
    slot,
    workspace,
    hasFailed: shelf.hasFailed,
    change: (change) =>
      setOpening((old) => {
        // A job that ends late must not land on another project.
        const next = old.slot === slot ? change(old.workspace) : old.workspace;
        return next === old.workspace ? old : { ...old, workspace: next };
      }),
    list: () => shelf.list(),
    async open(id): Promise<void> {
      const found = await shelf.open(id).catch(() => undefined);
      if (found) turnTo(openingOf(found));
      else notify(DAMAGED_PROJECT);
    },
    add({ name, ...given }): void {
      const [added, work] = [newSlot(name), { ...firstWork(), ...given }];
      shelf.keep(added, work);
      turnTo({ slot: added, workspace: workspaceOf(work) });
    },
    rename(name): void {
      shelf.rename(slot, name);
      redraw();
    },
    async remove(id): Promise<void> {
      await shelf.remove(id);
      if (id === slot.id) turnTo(await openLatest(shelf, workspace.view));
    },
  };
}
