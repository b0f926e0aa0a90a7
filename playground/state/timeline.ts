import { isSame } from "./fields.ts";

/** A document with what it was and, after an undo, what it had become. */
export interface Timeline<Document> {
  past: readonly Document[];
  present: Document;
  future: readonly Document[];
  /** What made the last step, for as long as it may go on. */
  gesture?: string;
}

const MOST_STEPS = 500;

export function begun<Document>(present: Document): Timeline<Document> {
  return { past: [], present, future: [] };
}

/**
 * Takes a step. The edits of one gesture, such as typing in a field or dragging a slider, are one
 * step, and each starts again from the document that the gesture found. So the "1" of a "10" crops
 * no painting, and a field that is blank for a moment keeps its place in the file.
 */
export function edited<Document>(
  timeline: Timeline<Document>,
  change: (document: Document) => Document,
  gesture?: string,
): Timeline<Document> {
  const goesOn = gesture !== undefined && gesture === timeline.gesture;
  const start = goesOn ? { ...undone(timeline), future: [] } : timeline;
  const present = change(start.present);
  if (isSame(present, start.present)) return start;
  return { past: [...start.past, start.present].slice(-MOST_STEPS), present, future: [], gesture };
}

export function undone<Document>(timeline: Timeline<Document>): Timeline<Document> {
  const { past, present, future } = timeline;
  if (past.length === 0) return timeline;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<Document>(timeline: Timeline<Document>): Timeline<Document> {
  const { past, present, future } = timeline;
  if (future.length === 0) return timeline;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
