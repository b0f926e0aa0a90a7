import type { ComponentChildren } from "preact";
import type { Findings } from "../work/findings.ts";

export interface EditorProps<Level> {
  level: Level;
  /** Absent until this very level has been judged. */
  findings: Findings | undefined;
  /** The edits of one gesture are one step to undo. */
  onChange(level: Level, gesture?: string): void;
  /** The button that ends the editing. */
  done: ComponentChildren;
}
