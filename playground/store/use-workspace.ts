import {
  type Desk,
  type DeskProps,
  LONGEST_TEXT,
  noted,
  type Sources,
  type Tab,
} from "../state/desk.ts";
import { edited, redone, type Timeline, undone } from "../state/timeline.ts";
import { type View, type Workspace, withTimeline } from "../state/workspace.ts";
import type { Notice } from "../ui/notice.tsx";
import { useListener } from "../ui/use-listener.ts";

export interface Store {
  workspace: Workspace;
  look(changes: Partial<View>): void;
  desk<Name extends Tab>(tab: Name): DeskProps<Sources[Name]>;
  /** Both act on the open tab, and are absent when there is no such step. */
  undo?(): void;
  redo?(): void;
}

const TOO_LONG: Notice = { isError: true, text: (t) => t.notices.tooLong(LONGEST_TEXT) };

function isTypedIn(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target === document.activeElement && target.matches(":read-write")
  );
}

export function useWorkspace(
  workspace: Workspace,
  setWorkspace: (change: (old: Workspace) => Workspace) => void,
  notify: (notice: Notice) => void,
): Store {
  const { view, timelines } = workspace;

  function update(tab: Tab, change: (timeline: Timeline<Desk>) => Timeline<Desk>): void {
    setWorkspace((old) => withTimeline(old, tab, change));
  }

  // A gesture lasts until a field is entered, or anything but the field being typed in is pressed.
  function endGesture(): void {
    update(view.tab, (old) => (old.gesture === undefined ? old : { ...old, gesture: undefined }));
  }
  useListener("focusin", ({ target }) => isTypedIn(target) && endGesture());
  useListener("pointerdown", ({ target }) => isTypedIn(target) || endGesture());
  useListener("click", ({ target }) => isTypedIn(target) || endGesture());

  /** No edit may make a desk that a link or a reload would refuse. */
  function admitted(next: Timeline<Desk>): Timeline<Desk> | undefined {
    const { source } = next.present;
    if (typeof source !== "string" || source.length <= LONGEST_TEXT) return next;
    notify(TOO_LONG);
    return undefined;
  }

  function desk(tab: Tab): DeskProps {
    return {
      desk: timelines[tab].present,
      edit: (change, gesture) =>
        update(tab, (old) => {
          const next =
            admitted(edited(old, (desk) => ({ ...desk, ...change(desk) }), gesture)) ?? old;
          // A gesture starts each edit again from the desk that it found, but the last good level is its latest.
          const { lastGood } = old.present;
          return next === old ? old : { ...next, present: { ...next.present, lastGood } };
        }),
      remember: (lastGood, fingerprint) =>
        update(tab, (old) => {
          const present = noted(old.present, lastGood, fingerprint);
          return present === old.present ? old : { ...old, present };
        }),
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
