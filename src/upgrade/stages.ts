/** Puts other stages in a campaign's text. What each said stays above it, as a comment. */
import { type Document, isMap, type Node, stringify, visit, type YAMLSeq } from "yaml";
import { readSettings } from "../formats/read/settings.ts";
import { lineStart, nodesOf, type Splice, spanOf, spliced } from "../formats/splices.ts";

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function usesAnyOf(stage: Node, gone: ReadonlySet<unknown>, document: Document): boolean {
  let uses = false;
  visit(stage, {
    Alias(_, alias) {
      uses ||= gone.has(alias.resolve(document));
    },
  });
  return uses;
}

function replacementOf(stage: Node, value: unknown, text: string, mayComment: boolean): Splice[] {
  const { start, end: afterBlanks } = spanOf(stage);
  const source = text.slice(start, afterBlanks).trimEnd();
  const line = lineStart(text, start);
  const lead = text.slice(line, start);
  const written =
    isMap(stage) && !stage.flow
      ? stringify(value, { aliasDuplicateObjects: false })
          .trimEnd()
          .replace(/\n/g, `\n${" ".repeat(lead.length)}`)
      : JSON.stringify(value);
  const replacement = { start, end: start + source.length, text: written };
  if (!mayComment) return [replacement];
  const comment = `${(lead + source).replace(/^(?=.)/gm, "# ")}\n`;
  return [{ start: line, end: line, text: comment }, replacement];
}

/** @param replacements The new stages, by position. */
export function withStages(text: string, replacements: ReadonlyMap<number, object>): string {
  const document = nodesOf(text);
  const values = readSettings(text, "stages:").stages as unknown[];
  const mayComment = !isJson(text);
  const gone = new Set<unknown>();
  const splices = (document.get("stages") as YAMLSeq<Node>).items.flatMap((stage, position) => {
    // A stage that borrowed from one that is replaced has to be spelt out.
    if (!replacements.has(position) && !usesAnyOf(stage, gone, document)) return [];
    visit(stage, (_, node) => void gone.add(node));
    return replacementOf(stage, replacements.get(position) ?? values[position], text, mayComment);
  });
  return spliced(text, splices);
}
