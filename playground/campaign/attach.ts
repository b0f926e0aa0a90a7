import { type Attachments, isTooMuch, MOST_ATTACHED_BYTES } from "../state/attachments.ts";
import type { DeskProps } from "../state/desk.ts";
import type { Notice } from "../ui/notice.tsx";

/** Gives the campaign these files, in place of any of the same names, and says what came of it. */
export function attach(
  { desk, edit }: Pick<DeskProps<string>, "desk" | "edit">,
  added: Attachments,
): Notice {
  const names = Object.keys(added).join(", ");
  if (isTooMuch({ ...desk.files, ...added })) {
    return { isError: true, text: (t) => t.files.tooMuch(names, MOST_ATTACHED_BYTES) };
  }
  edit(({ files }) => ({ files: { ...files, ...added } }));
  return { text: (t) => t.files.added(names) };
}
