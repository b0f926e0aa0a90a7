import { strToU8 } from "fflate";
import { type Context, createContext } from "preact";
import { isSeq, parseDocument } from "yaml";
import { fieldsOf, isJson } from "../settings/read.ts";
import { base64Of, isTooMuch, MOST_ATTACHED_BYTES } from "../state/attachments.ts";
import type { DeskProps } from "../state/desk.ts";
import { nameOf } from "../takeaway/download.ts";
import type { Notice } from "../ui/notice.tsx";
import type { Made } from "../work/level.ts";

/** The campaign's desk, for the other tabs. */
export const CampaignContext: Context<DeskProps<string> | undefined> = createContext<
  DeskProps<string> | undefined
>(undefined);

/** Nothing, if the text has no list of stages to add to. */
function withStage(text: string, stage: object): string | undefined {
  const document = parseDocument(text);
  const stages = document.get("stages");
  if (document.errors.length > 0 || !isSeq(stages)) return undefined;
  stages.add(document.createNode(stage, { flow: true }));
  return isJson(text)
    ? `${JSON.stringify(document, null, 2)}\n`
    : document.toString({ lineWidth: 0 });
}

/** Makes a level the campaign's last stage, with a file of its own, and says what came of it. */
export function addToCampaign({ desk, edit }: DeskProps<string>, made: Made): Notice {
  const stem = nameOf(made);
  const file = `${stem}.json`;
  const stages = fieldsOf(desk.source)?.stages;
  const names = Array.isArray(stages) ? stages.map((stage) => stage?.name) : [];
  let name = stem;
  for (let copy = 2; names.includes(name); copy++) name = `${stem}-${copy}`;
  const source = withStage(desk.source, { name, files: [file] });
  if (source === undefined) return { isError: true, text: (t) => t.edit.mendCampaign };
  const files = { ...desk.files, [file]: base64Of(strToU8(JSON.stringify(made.level))) };
  if (isTooMuch(files))
    return { isError: true, text: (t) => t.files.tooMuch(file, MOST_ATTACHED_BYTES) };
  edit(() => ({ source, files }));
  return { text: (t) => t.edit.added(name) };
}
