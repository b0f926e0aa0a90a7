import { withDrawing } from "./board/drawing.ts";
import { withCouples } from "./board/word-size.ts";
import { attach } from "./campaign/attach.ts";
import type { Slip } from "./mend-dialog.tsx";
import { isTooMuch, MOST_ATTACHED_BYTES } from "./state/attachments.ts";
import { type Desk, type DeskProps, LONGEST_TEXT, type Tab } from "./state/desk.ts";
import type { Fields } from "./state/fields.ts";
import { broughtBy } from "./state/handiwork.ts";
import type { Projects } from "./store/use-projects.ts";
import type { Store } from "./store/use-workspace.ts";
import type { Texts } from "./texts/index.ts";
import { mayChange } from "./ui/may-change.ts";
import type { Notice } from "./ui/notice.tsx";
import { isPhone } from "./ui/screen.ts";
import type { Dropped } from "./work/dropped.ts";
import type { Outcome } from "./work/open-file.ts";
import { runJob } from "./work/pool.ts";
import type { Contents } from "./work/read-file.ts";

export interface Page {
  store: Store;
  projects: Projects;
  t: Texts;
  /** Offers a refused file for mending. */
  mend(slip: Slip): void;
}

function placed(contents: Contents, { name, files }: Outcome, desk: Desk): Partial<Desk> {
  const options = desk.source as Fields;
  const closed = { opened: undefined, editing: undefined };
  switch (contents.type) {
    case "level":
      return { opened: { name, level: { ...contents.level } }, painting: undefined };
    case "shape":
      return { ...closed, source: withDrawing(options, contents.drawing) };
    case "words": {
      const source = withCouples(options, contents.couples, isPhone());
      return { ...closed, source, refusedWords: undefined, painting: undefined };
    }
    case "options": {
      const cleared = { aside: undefined, refusedWords: undefined, painting: undefined };
      return { ...closed, ...cleared, source: contents.options };
    }
    case "settings":
      return { ...closed, source: contents.text, files, index: undefined, aside: undefined };
  }
}

/** The part of a desk that holds a file's contents, and nothing else. */
function alone(contents: Contents): Partial<Desk> {
  if (contents.type === "shape") return { source: { shape: contents.drawing } };
  if (contents.type === "words") return { source: { partners: contents.couples } };
  if (contents.type === "options") return { source: contents.options };
  return contents.type === "settings" ? { source: contents.text } : {};
}

function noticesOf(contents: Contents, { name, files = {} }: Outcome): Notice[] {
  const count = contents.type === "level" ? contents.count : 1;
  const notices: Notice[] = [{ text: (t) => t.notices.opened(name, count) }];
  const names = Object.keys(files).join(", ");
  if (names) notices.push({ text: (t) => t.files.added(names) });
  if (contents.type === "words") {
    notices.push({ text: (t) => t.drops.asWords(contents.couples.length) });
  }
  if (contents.type === "level" && contents.problems > 0) {
    notices.push({ isError: true, text: (t) => t.edit.verdicts.broken(contents.problems) });
  }
  return notices;
}

function notOpened(name: string, why?: (t: Texts) => string): Notice {
  return { isError: true, text: (t) => `${t.notices.notOpened(name)} ${why?.(t) ?? ""}`.trim() };
}

/** @param taken The name of the file that each tab has taken so far. */
function place(outcome: Outcome, taken: Map<Tab, string>, page: Page): Notice[] {
  const { name, reading, files = {} } = outcome;
  if (reading.type === "project") {
    if (reading.project === undefined) return [notOpened(name, (t) => t.projects.damaged)];
    page.projects.add(reading.project);
    return [{ text: (t) => t.notices.opened(name, 1) }];
  }
  if (reading.type === "refused") {
    const { refusal, text } = reading;
    const notice = { ...notOpened(name), refusal };
    if (text === undefined) return [notice];
    const run = (): void => page.mend({ name, text, refusal });
    return [{ ...notice, action: { label: (t) => t.drops.mend, run } }];
  }
  const other = taken.get(reading.tab);
  if (other) return [{ isError: true, text: (t) => t.notices.passedOver(name, other) }];
  if (reading.type === "settings" && reading.text.length > LONGEST_TEXT) {
    return [notOpened(name, (t) => t.notices.tooLong(LONGEST_TEXT))];
  }
  if (isTooMuch(files)) return [notOpened(name, (t) => t.drops.tooMuch(MOST_ATTACHED_BYTES))];
  const { desk, edit } = page.store.desk(reading.tab) as DeskProps;
  if (!mayChange(page.t, desk, placed(reading, outcome, desk))) return [];
  taken.set(reading.tab, name);
  edit((old) => ({ ...placed(reading, outcome, old), fromFiles: broughtBy(old, alone(reading)) }));
  const [first, ...others] = noticesOf(reading, outcome);
  return [{ ...first, notes: reading.notes }, ...others];
}

/** Puts each file on the desk where it belongs, turns to the first, and says what became of all. */
export async function openFiles(files: readonly Dropped[], page: Page): Promise<Notice[]> {
  if (files.length === 0) return [{ isError: true, text: (t) => t.drops.empty }];
  const { store } = page;
  const desk = store.desk("campaign");
  const isOpen = store.workspace.view.tab === "campaign";
  const campaign = isOpen ? { text: desk.desk.source, files: desk.desk.files } : undefined;
  const { outcomes, attached, left } = await runJob("open", { files, campaign });
  const hasAttached = Object.keys(attached).length > 0;
  const notices = hasAttached ? [attach(desk, attached)] : [];
  const taken = new Map<Tab, string>();
  notices.push(...outcomes.flatMap((outcome) => place(outcome, taken, page)));
  const [tab] = outcomes.some((outcome) => outcome.files) ? ["campaign" as const] : taken.keys();
  if (tab && !hasAttached) store.look({ tab });
  if (left > 0) notices.push({ text: (t) => t.drops.left(left) });
  return notices;
}
