/** Keeps a `<pathloom-board>` or a `<pathloom-map>`, which plays, in step with its desk. */
import type { HTMLAttributes, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "../../src/elements/index.ts";
import type {
  LevelView,
  PathloomBoardElement,
  PathloomMapElement,
} from "../../src/elements/index.ts";
import { type Fields, isSame } from "../state/fields.ts";
import { useNotify } from "./notice.tsx";

type Tag<View> = HTMLAttributes<View & HTMLElement> & Partial<Omit<View, keyof HTMLElement>>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "pathloom-board": Tag<PathloomBoardElement>;
      "pathloom-map": Tag<PathloomMapElement>;
    }
  }
}

/** What has been played on the level on show, as its desk holds it. */
export interface Saving {
  save: Fields | undefined;
  keep(save: Fields | undefined): void;
}

/** How a view's save goes into a desk, which holds it without its level, and comes out. */
export interface Keeping<Level, Saved> {
  /** Nothing, before the first step. */
  stepsOf(saved: Saved): Fields | undefined;
  savedOf(level: Level, steps: Fields): Saved;
}

export function useEvent<Detail>(
  ref: RefObject<HTMLElement | null>,
  type: string,
  listener: (event: CustomEvent<Detail>) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const view = ref.current as HTMLElement;
    const listen = (event: Event): void => latest.current(event as CustomEvent<Detail>);
    view.addEventListener(type, listen);
    return () => view.removeEventListener(type, listen);
  }, [ref, type]);
}

/**
 * Returns the view's save: another object for each position.
 *
 * @param saving Absent while the view is lent to something else, after which it is put back.
 */
export function useView<Level, Saved>(
  ref: RefObject<(HTMLElement & LevelView<unknown, unknown, Level, Saved>) | null>,
  keeping: Keeping<Level, Saved>,
  level: Level,
  saving: Saving | undefined,
): Saved | undefined {
  const notify = useNotify();
  const [saved, setSaved] = useState<Saved | undefined>(undefined);
  const shown = useRef<{ level: Level; save: Fields | undefined } | undefined>(undefined);
  const isLent = saving === undefined;
  const save = saving?.save;

  useEvent(ref, "changed", () => {
    const latest = ref.current?.save() as Saved;
    setSaved(latest);
    if (saving === undefined) return;
    shown.current = { level, save: keeping.stepsOf(latest) };
    saving.keep(shown.current.save);
  });

  useLayoutEffect(() => {
    const [view, last] = [ref.current, shown.current];
    shown.current = isLent ? undefined : { level, save };
    if (view === null || isLent || (last?.level === level && isSame(last.save, save))) return;
    if (save === undefined || !view.restore(keeping.savedOf(level, save))) {
      view.showLevel(level);
      if (save) notify({ isError: true, text: (t) => t.notices.damagedProgress });
    }
    setSaved(view.save() ?? undefined);
  }, [ref, keeping, level, save, isLent, notify]);

  return saved;
}
