import type { Desk } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";

/** Asks before a level that was edited by hand gives way to another. */
export function useMayReplace({ opened }: Pick<Desk, "opened">): () => boolean {
  const t = useTexts();
  return () => !opened?.isEdited || confirm(t.edit.discard);
}
