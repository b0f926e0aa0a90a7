import { useState } from "preact/hooks";
import { useListener } from "../ui/use-listener.ts";
import type { Desk, Order, Sources, Tab } from "./desk.ts";
import { isSame } from "./fields.ts";
import { edited, redone, type Timeline, undone } from "./timeline.ts";
import { type Opening, useAddress } from "./use-address.ts";
import { type View, type Workspace, withSnapshot, withTimeline } from "./workspace.ts";

/** What a tab gets: its desk, and the only ways to change it. */
export interface DeskProps<Source = unknown> {
  desk: Desk<Source>;
  /** Takes a step that can be undone. See `edited` for what a gesture is. */
  edit(change: (desk: Desk<Source>) => Partial<Desk<Source>>, gesture?: string): void;
  /** Notes that an order has given a level. This is no step. */
  remember(lastGood: Order<Source>): void;
}

export interface Store {
  workspace: Workspace;
  look(changes: Partial<View>): void;
  desk<Name extends Tab>(tab: Name): DeskProps<Sources[Name]>;
  /** Both act on the open tab, and are absent when there is no such step. */
  undo?(): void;
  redo?(): void;
}

function isTypedIn(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target === document.activeElement && target.matches(":read-write")
  );
}

export function useWorkspace(opening: Opening, onDamagedLink: () => void): Store {
  const [workspace, setWorkspace] = useState(opening.workspace);
  const { view, timelines } = workspace;

  function update(tab: Tab, change: (timeline: Timeline<Desk>) => Timeline<Desk>): void {
    setWorkspace((old) => withTimeline(old, tab, change));
  }

  useAddress(workspace, opening, (snapshot) =>
    snapshot ? setWorkspace((old) => withSnapshot(old, snapshot)) : onDamagedLink(),
  );

  // A gesture lasts until a field is entered, or anything but the field being typed in is pressed.
  function endGesture(): void {
    update(view.tab, (old) => (old.gesture === undefined ? old : { ...old, gesture: undefined }));
  }
  useListener("focusin", ({ target }) => isTypedIn(target) && endGesture());
  useListener("pointerdown", ({ target }) => isTypedIn(target) || endGesture());
  useListener("click", ({ target }) => isTypedIn(target) || endGesture());

  function desk(tab: Tab): DeskProps {
    return {
      desk: timelines[tab].present,
      edit: (change, gesture) =>
        update(tab, (old) => edited(old, (desk) => ({ ...desk, ...change(desk) }), gesture)),
      remember: (lastGood) =>
        update(tab, (old) =>
          isSame(old.present.lastGood, lastGood)
            ? old
            : { ...old, present: { ...old.present, lastGood } },
        ),
    };
  }

  const { past, future } = timelines[view.tab];
  return {
    workspace,
    look: (changes) => setWorkspace((old) => ({ ...old, view: { ...old.view, ...changes } })),
    desk: desk as Store["desk"],
    undo: past.length > 0 ? () => update(view.tab, undone) : undefined,
    redo: future.length > 0 ? () => update(view.tab, redone) : undefined,
  };
}
