import ts from "typescript";
import type { Remarks } from "../model.ts";

const BLANK_LINE = /\n\s*\n/;

export function remarksOf(node: ts.Node): Remarks {
  const { text } = node.getSourceFile();
  const above = (ts.getLeadingCommentRanges(text, node.pos) ?? []).slice(opensFile(node) ? 1 : 0);
  const beside = ts.getTrailingCommentRanges(text, node.end) ?? [];
  const gap = text.slice(node.pos, above[0]?.pos ?? node.getStart());
  return {
    comment: [...above, ...beside].flatMap((range) => linesOf(text.slice(range.pos, range.end))),
    followsBlankLine: BLANK_LINE.test(gap),
  };
}

export function openingComment(source: ts.SourceFile): string[] {
  const [first] = source.statements;
  const [range] = ts.getLeadingCommentRanges(source.text, 0) ?? [];
  return first && opensFile(first) ? linesOf(source.text.slice(range.pos, range.end)) : [];
}

/** Whether the first comment above a node speaks of the whole file. */
function opensFile(node: ts.Node): boolean {
  if (node.pos > 0) return false;
  const { text } = node.getSourceFile();
  const [range] = ts.getLeadingCommentRanges(text, 0) ?? [];
  if (range === undefined) return false;
  return ts.isImportDeclaration(node) || text.startsWith("\n\n", range.end);
}

function linesOf(comment: string): string[] {
  if (comment.startsWith("// biome-ignore")) return [];
  if (comment.startsWith("//")) return [comment.replace(/^\/\/ ?/, "")];
  const inside = comment.replace(/^\/\*\*?\s*(\* )?/, "").replace(/\s*\*\/$/, "");
  return inside.split("\n").map((line) => line.replace(/^\s*\* ?/, ""));
}
