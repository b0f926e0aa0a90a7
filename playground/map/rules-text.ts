/** The rules file is the one source: the form reads it, and writes back without losing comments. */
import { type Document, isMap, isSeq, parseDocument } from "yaml";
import type { Edit } from "../form/form.ts";
import { type Fields, isFields } from "../state/workspace.ts";

function parse(text: string): Document {
  return parseDocument(text, { stringKeys: true, merge: true });
}

/** Nothing, while the text cannot be read. */
export function fieldsOf(text: string): Fields | undefined {
  try {
    const document = parse(text);
    const fields: unknown = document.errors.length === 0 && (document.toJS() ?? {});
    return isFields(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}

export function editText(text: string, edits: readonly Edit[]): string {
  const document = parse(text);
  if (!isMap(document.contents)) document.contents = document.createNode({});
  for (const [path, value] of edits) {
    for (let depth = 1; depth < path.length; depth++) {
      const parent = path.slice(0, depth);
      if (!isMap(document.getIn(parent)))
        document.setIn(parent, document.createNode({}, { flow: depth > 1 }));
    }
    const node = document.createNode(value);
    if (isSeq(node)) node.flow = true;
    if (value === undefined) document.deleteIn(path);
    else document.setIn(path, node);
    const group = document.get(path[0]);
    if (isMap(group) && group.items.length === 0) document.delete(path[0]);
  }
  return document.toString({ lineWidth: 0 });
}
