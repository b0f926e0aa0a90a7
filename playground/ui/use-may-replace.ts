import type { Attachments } from "../state/attachments.ts";
import { type Desk, FIRST_DESKS, FIRST_DESKS_ON_A_PHONE } from "../state/desk.ts";
import { type Texts, useTexts } from "../texts/index.ts";

/** Asks before a level that was edited by hand gives way to another. */
function mayReplace(t: Texts, { opened }: Pick<Desk, "opened">): boolean {
  return !opened?.isEdited || confirm(t.edit.discard);
}

/** The page names a level's file with a digest, and may hold its only copy. */
const KEPT_LEVEL = /^[^/]*-[0-9a-f]{8}\.json$/;

/** Also asks before levels that were put in a campaign go with it, unless `next` has them too. */
export function mayReplaceFiles(t: Texts, desk: Desk, next: Attachments = {}): boolean {
  const kept = new Set(Object.values(next));
  const lost = Object.entries(desk.files ?? {}).filter(
    ([name, contents]) => KEPT_LEVEL.test(name) && !kept.has(contents),
  );
  return mayReplace(t, desk) && (lost.length === 0 || confirm(t.edit.discardCampaign(lost.length)));
}

/** Asks before an example takes the place of rules or a campaign that the user has written. */
export function mayReplaceText(t: Texts, { source }: Desk, examples: readonly unknown[]): boolean {
  const firsts = [FIRST_DESKS, FIRST_DESKS_ON_A_PHONE].flatMap((desks) => Object.values(desks));
  const isOurs = examples.includes(source) || firsts.some((desk) => desk.source === source);
  return typeof source !== "string" || isOurs || confirm(t.edit.discardText);
}

export function useMayReplace(desk: Pick<Desk, "opened">): () => boolean {
  const t = useTexts();
  return () => mayReplace(t, desk);
}
