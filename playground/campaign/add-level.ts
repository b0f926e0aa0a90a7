import { strToU8 } from "fflate";
import { type Context, createContext } from "preact";
import { fieldsOf } from "../settings/read.ts";
import { base64Of, isTooMuch, MOST_ATTACHED_BYTES } from "../state/attachments.ts";
import type { DeskProps } from "../state/desk.ts";
import { nameOf } from "../takeaway/download.ts";
import type { Notice } from "../ui/notice.tsx";
import type { Made } from "../work/level.ts";
import { unusedName, withStage } from "./stages.ts";

/** The campaign's desk, for the other tabs. */
export const CampaignContext: Context<DeskProps<string> | undefined> = createContext<
  DeskProps<string> | undefined
>(undefined);

/** Makes a level the campaign's last stage, with a file of its own, and says what came of it. */
export function addToCampaign({ desk, edit }: DeskProps<string>, made: Made): Notice {
  const stem = nameOf(made);
  const file = `${stem}.json`;
  const fields = fieldsOf(desk.source);
  if (fields === undefined || !Array.isArray(fields.stages ?? [])) {
    return { isError: true, text: (t) => t.edit.mendCampaign };
  }
  const name = unusedName(desk.source, stem);
  const source = withStage(desk.source, { name, files: [file] });
  const files = { ...desk.files, [file]: base64Of(strToU8(JSON.stringify(made.level))) };
  if (isTooMuch(files))
    return { isError: true, text: (t) => t.files.tooMuch(file, MOST_ATTACHED_BYTES) };
  edit(() => ({ source, files }));
  return { text: (t) => t.edit.added(name) };
}
