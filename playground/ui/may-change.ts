import type { Desk } from "../state/desk.ts";
import { lostBy } from "../state/handiwork.ts";
import { type Texts, useTexts } from "../texts/index.ts";

/** The user's own work that a change would take away, in words. Empty if there is none. */
export function nameLosses(t: Texts, desk: Desk, change: Partial<Desk>): string {
  const lost = lostBy(desk, change);
  const names = Array.from(new Set(lost), (kind) =>
    t.handiwork[kind](lost.filter((each) => each === kind).length),
  );
  return new Intl.ListFormat(t.locale).format(names);
}

/** Asks once before a change that takes any of it away. */
export function mayChange(t: Texts, desk: Desk, change: Partial<Desk>): boolean {
  const losses = nameLosses(t, desk, change);
  return losses === "" || confirm(t.replace(losses));
}

/** Asks before a level that was edited by hand gives way to another. */
export function useMayReplace(desk: Desk): () => boolean {
  const t = useTexts();
  return () => mayChange(t, desk, { opened: undefined });
}
