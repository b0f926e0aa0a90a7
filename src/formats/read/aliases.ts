/** A few lines of YAML can stand for billions of values, so aliases are measured before use. */
import { type Document, isAlias, isCollection, isNode, isPair } from "yaml";
import { MOST_ALIAS_USES, MOST_ALIASED_VALUES } from "./limits.ts";
import { pastLimit, tooDeep } from "./refusal.ts";

/** What a node comes to with its aliases spelt out. */
interface Size {
  uses: number;
  values: number;
}

export function checkAliases(document: Document): void {
  /** An anchor has no size until its node has ended. */
  const anchors = new Map<string, Size | undefined>();

  function measure(node: unknown): Size {
    if (isPair(node)) return sum([node.key, node.value]);
    if (isAlias(node)) {
      const size = anchors.get(node.source);
      if (size === undefined && anchors.has(node.source)) throw tooDeep();
      return { uses: 1 + (size?.uses ?? 0), values: size?.values ?? 1 };
    }
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor !== undefined) anchors.set(anchor, undefined);
    const size = isCollection(node) ? sum(node.items) : { uses: 0, values: 1 };
    if (anchor !== undefined) anchors.set(anchor, size);
    return size;
  }

  function sum(nodes: readonly unknown[]): Size {
    const total = { uses: 0, values: 1 };
    for (const { uses, values } of nodes.map(measure)) {
      total.uses += uses;
      total.values += values;
    }
    if (total.uses > MOST_ALIAS_USES || (total.uses > 0 && total.values > MOST_ALIASED_VALUES)) {
      throw pastLimit("limit-of-aliases", { uses: MOST_ALIAS_USES, values: MOST_ALIASED_VALUES });
    }
    return total;
  }

  measure(document.contents);
}
