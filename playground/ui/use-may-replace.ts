import type { Desk } from "../state/desk.ts";
import { type Texts, useTexts } from "../texts/index.ts";

/** Asks before a level that was edited by hand gives way to another. */
export function mayReplace(t: Texts, { opened }: Pick<Desk, "opened">): boolean {
  return !opened?.isEdited || confirm(t.edit.discard);
}

export function useMayReplace(desk: Pick<Desk, "opened">): () => boolean {
  const t = useTexts();
  return () => mayReplace(t, desk);
}
