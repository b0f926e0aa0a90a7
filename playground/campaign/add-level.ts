import { strToU8 } from "fflate";
import { type Context, createContext } from "preact";
import { editText } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import { base64Of, isTooMuch, MOST_ATTACHED_BYTES } from "../state/attachments.ts";
import type { Desk, DeskProps } from "../state/desk.ts";
import { type Edit, fieldsAt, type Path } from "../state/fields.ts";
import { nameOf } from "../takeaway/download.ts";
import type { Notice } from "../ui/notice.tsx";
import type { Made } from "../work/level.ts";
import { overrideEdits } from "./override.ts";
import { unusedName, withStage } from "./stages.ts";

type Editing = Pick<DeskProps<string>, "desk" | "edit">;

/** The campaign's desk, for the other tabs. */
export const CampaignContext: Context<DeskProps<string> | undefined> = createContext<
  DeskProps<string> | undefined
>(undefined);

/** Gives the campaign a level's file, with the changes that name it. */
function keep(
  { desk, edit }: Editing,
  made: Made,
  changes: (file: string) => Partial<Desk<string>>,
  done: Notice["text"],
): Notice {
  const file = `${nameOf(made)}.json`;
  const files = { ...desk.files, [file]: base64Of(strToU8(JSON.stringify(made.level))) };
  if (isTooMuch(files)) {
    return { isError: true, text: (t) => t.files.tooMuch(file, MOST_ATTACHED_BYTES) };
  }
  edit(() => ({ ...changes(file), files }));
  return { text: done };
}

/** Makes a level the campaign's last stage, with a file of its own, and says what came of it. */
export function addToCampaign(campaign: Editing, made: Made): Notice {
  const { source } = campaign.desk;
  const fields = fieldsOf(source);
  if (fields === undefined || !Array.isArray(fields.stages ?? [])) {
    return { isError: true, text: (t) => t.edit.mendCampaign };
  }
  const name = unusedName(source, nameOf(made));
  return keep(
    campaign,
    made,
    (file) => ({ source: withStage(source, { name, files: [file] }) }),
    (t) => t.edit.added(name),
  );
}

/** Without the data that the override at `path` or its stage gives, which would outlast them in a file. */
function withOwnData(made: Made, source: string, path: Path): Made {
  const campaign = fieldsOf(source) ?? {};
  const givers = [path.slice(0, -2), path].map((giver) => fieldsAt(campaign, [...giver, "data"]));
  const own = Object.entries(made.level.data ?? {}).filter(([name]) =>
    givers.every((given) => !Object.hasOwn(given, name)),
  );
  const data = own.length > 0 ? Object.fromEntries(own) : undefined;
  return { ...made, level: { ...made.level, data } };
}

/** Puts a level in the place of another, by the override at `path`, and shows it there. */
export function putInCampaign(
  campaign: Editing,
  made: Made,
  path: Path,
  done: Notice["text"],
): Notice {
  const { source } = campaign.desk;
  const editsFor = (file: string): Edit[] =>
    overrideEdits(fieldsOf(source) ?? {}, path, {
      file,
      seed: undefined,
      board: undefined,
      map: undefined,
    });
  return keep(
    campaign,
    withOwnData(made, source, path),
    (file) => ({ source: editText(source, editsFor(file)), opened: undefined, editing: undefined }),
    done,
  );
}
