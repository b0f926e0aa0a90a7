/** The words of the page as a whole. */
import type { Language } from "../../state/workspace.ts";
import { counted } from "./counted.ts";

export const PAGE = {
  language: "en" as Language,
  locale: "en",
  languageName: "English",
  title: "Pathloom playground",
  dismiss: "Dismiss",
  working: "Working…",
  tabs: { board: "Boards", map: "Maps", spire: "Spire", campaign: "Campaigns" },
  header: {
    sections: "Sections",
    undo: "Undo the last change (Ctrl+Z)",
    redo: "Redo the change (Ctrl+Shift+Z)",
    open: "Open a file",
    share: "Copy link",
    drop: "Drop a level, shape, word list, rules, campaign or folder",
    themes: { light: "Light theme", dark: "Dark theme" },
  },
  notices: {
    copied: "Copied.",
    notCopied: "The browser did not allow copying. Select the text and copy it yourself.",
    damagedLink: "This link is damaged, perhaps cut short. Ask for it again.",
    damagedProgress: "The moves in this link do not fit its level, so it starts afresh.",
    opened: (name: string, count: number): string =>
      count > 1 ? `Opened the first of ${count} levels in ${name}.` : `Opened ${name}.`,
    notOpened: (name: string): string => `${name} could not be opened.`,
    passedOver: (name: string, other: string): string =>
      `${name} was not opened, as its tab took ${other}. Open it by itself.`,
    downloaded: "Downloaded.",
    tooLong: (most: number): string =>
      `The editor holds ${most} characters. Use the command for more.`,
    notDone: "That could not be done.",
    lastGoodShown:
      "The rules file cannot be read, so the form shows the last rules that gave a map.",
    mendFile: "Mend the rules file first: the form cannot read it.",
  },
  refusals: {
    "invalid-input": "Not valid.",
    impossible: "Impossible.",
    "gave-up": "Not found.",
    "too-large": "Too large.",
    failed: "Something went wrong.",
  },
  /** For an error that is not Pathloom's, whose message is the browser's. */
  failure: (message: string): string => message,
  /** A control's label, inside a sentence. */
  label: (label: string): string => `“${label}”`,
  replace: (works: string): string => `Replace ${works}? You can undo this.`,
  handiwork: {
    level: (): string => "the level that you edited by hand",
    levels: (count: number): string => `the campaign's ${counted(count, "level")} made by hand`,
    text: (): string => "the file that you have changed",
    words: (): string => "your word pairs",
    drawing: (): string => "what you have drawn",
  },
};
