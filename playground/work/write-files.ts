import {
  type FormatName,
  type Level,
  type Note,
  type OutputFile,
  writeLevel,
} from "../../src/formats/index.ts";
import { attempt } from "../state/attempt.ts";
import type { Language } from "../state/workspace.ts";

/** A worker cannot draw an SVG, so it leaves each PNG for the page to make. */
export type LevelFile = OutputFile<{ svg: string }>;

export interface Writing {
  format: FormatName;
  /** Of a picture's legend. */
  language: Language;
}

export interface Written {
  files: LevelFile[];
  /** What the format could not carry. */
  notes: Note[];
}

const LONGEST_NAME = 40;

/** As much of a user's text as any system takes in a file's name. */
export function safeName(text: string): string {
  return Array.from(text.replace(/[^\p{L}\p{N}_]+/gu, "-"))
    .slice(0, LONGEST_NAME)
    .join("");
}

/** CSV has no place for ice, stacks and the like, and its writer is the judge of that. */
export function fitsCsv(level: Level): boolean {
  return attempt(() => writeLevel(level, "csv")) !== undefined;
}

export function writeFiles(order: Writing & { level: Level; name: string }): Written {
  const { level, format, name, language } = order;
  const notes: Note[] = [];
  const onNote = (note: Note): void => void notes.push(note);
  const files = writeLevel(level, format, {
    name,
    language,
    onNote,
    rasterize: (svg) => ({ svg }),
  });
  return { files, notes };
}
