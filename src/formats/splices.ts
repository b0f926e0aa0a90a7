/** Edits to YAML or JSON that leave every other character, and so every comment, as it was. */
import { type Document, isPair, isScalar, type Node, type Pair, parseDocument } from "yaml";
import { withPlainSpaces } from "./read/decode.ts";

export interface Splice {
  start: number;
  end: number;
  text: string;
}

const CODE_FENCE = /^(```|~~~).*/gm;

/** The nodes of a file that its reader has taken, each at its own offset in `text`. */
export function nodesOf(text: string): Document {
  const unfenced = text.replace(CODE_FENCE, (fence) => " ".repeat(fence.length));
  return parseDocument(withPlainSpaces(unfenced), { stringKeys: true });
}

export function spanOf(node: unknown): { start: number; end: number } {
  const [start, end] = (node as Node).range ?? [0, 0];
  return { start, end };
}

/** The keys that lead through `ancestors`, less those that only choose or merge values. */
export function keysOf(ancestors: readonly unknown[]): string[] {
  return ancestors
    .filter(isPair)
    .map(keyOf)
    .filter((key) => key !== "cycle" && key !== "<<");
}

export function keyOf({ key }: Pair): string {
  return isScalar(key) ? String(key.value) : "";
}

export function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/** @param splices None may overlap another. */
export function spliced(text: string, splices: readonly Splice[]): string {
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  let result = "";
  let done = 0;
  for (const splice of splices.slice().sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, splice.start) + splice.text.replace(/\r?\n/g, lineEnd);
    done = splice.end;
  }
  return result + text.slice(done);
}
