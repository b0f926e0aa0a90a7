import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { MOST_NESTING } from "../../kernel/core/limits.ts";
import { invalid } from "../voice.ts";
import { tooDeep } from "./refusal.ts";

export type { XmlElement };

const OPENING = /^\s*<(\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]*(\s+[\w:.-]+\s*=|\s*\/>))/i;
const BARE_ROOT = /^\s*<([A-Za-z][\w:.-]*)>/;

/** A packed board may begin with `<` for a tile, so a bare tag counts only if it is closed. */
export function looksLikeXml(text: string): boolean {
  const opening = text.slice(0, 1024);
  const root = BARE_ROOT.exec(opening)?.[1];
  return root === undefined ? OPENING.test(opening) : text.includes(`</${root}>`);
}

/** The root element. The parser loads no DTD and expands no entity but XML's own. */
export function rootOfXml(text: string): XmlElement {
  try {
    // People put comments above the declaration, where XML allows none.
    const root = parseXml(text.replace(/<\?xml\s[^>]{0,200}\?>/, "")).root as XmlElement;
    checkDepth(root, 1);
    return root;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    throw error instanceof XmlError ? invalid("broken-xml", { line: error.line }) : error;
  }
}

function checkDepth(element: XmlElement, depth: number): void {
  if (depth > MOST_NESTING) throw tooDeep();
  for (const child of childrenOf(element)) checkDepth(child, depth + 1);
}

/** The child elements, or those of one name, whatever the prefix of their namespace. */
export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement =>
      child instanceof XmlElement &&
      (name === undefined || child.name === name || child.name.endsWith(`:${name}`)),
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}
