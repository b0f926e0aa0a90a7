import { withDrawing } from "./board/drawing.ts";
import { attach } from "./campaign/attach.ts";
import type { DeskProps } from "./state/desk.ts";
import { type Desk, LONGEST_TEXT, type Tab } from "./state/desk.ts";
import type { Fields } from "./state/fields.ts";
import type { Store } from "./store/use-workspace.ts";
import type { Notice } from "./ui/notice.tsx";
import type { FileContents } from "./work/open-file.ts";
import { runJob } from "./work/pool.ts";

function placed(contents: FileContents, name: string, { source }: Desk): Partial<Desk> {
  switch (contents.type) {
    case "level":
      return { opened: { name, level: { ...contents.level } }, painting: undefined };
    case "shape":
      return { opened: undefined, source: withDrawing(source as Fields, contents.drawing) };
    case "settings":
      return { opened: undefined, source: contents.text, index: undefined, aside: undefined };
  }
}

/** Puts each file on the desk where it belongs, turns to the first, and says what became of all. */
export async function openFiles(files: readonly File[], store: Store): Promise<Notice[]> {
  const notices: Notice[] = [];
  const taken = new Map<Tab, string>();
  const campaign = store.desk("campaign");
  const text = store.workspace.view.tab === "campaign" ? campaign.desk.source : undefined;
  const drop = { files, campaign: { text, files: campaign.desk.files } };
  const { used, attached, outcomes } = await runJob("open", drop);
  const hasAttached = Object.keys(attached).length > 0;
  if (hasAttached) {
    store.look({ tab: "campaign" });
    notices.push(attach(campaign, attached));
  }
  for (const [at, outcome] of outcomes.entries()) {
    const { name } = files[at];
    if (used.includes(name) || Object.hasOwn(attached, name)) continue;
    if ("code" in outcome) {
      notices.push({ isError: true, text: (t) => t.notices.notOpened(name), refusal: outcome });
      continue;
    }
    const { tab, contents, notes } = outcome;
    const other = taken.get(tab);
    if (other !== undefined) {
      notices.push({ isError: true, text: (t) => t.notices.passedOver(name, other) });
      continue;
    }
    if (contents.type === "settings" && contents.text.length > LONGEST_TEXT) {
      const text: Notice["text"] = (t) =>
        `${t.notices.notOpened(name)} ${t.notices.tooLong(LONGEST_TEXT)}`;
      notices.push({ isError: true, text });
      continue;
    }
    if (taken.size === 0 && !hasAttached) store.look({ tab });
    taken.set(tab, name);
    const { edit } = store.desk(tab) as DeskProps;
    edit((desk) => placed(contents, name, desk));
    const count = contents.type === "level" ? contents.count : 1;
    notices.push({ text: (t) => t.notices.opened(name, count), notes });
    if (contents.type === "level" && contents.problems > 0) {
      notices.push({ isError: true, text: (t) => t.edit.verdicts.broken(contents.problems) });
    }
  }
  return notices;
}
