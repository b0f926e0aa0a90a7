import { isScalar, visit } from "yaml";
import { keysOf, nodesOf, type Splice, spanOf, spliced } from "./splices.ts";

/** Where a campaign names files. A game's own `data` may use the same keys. */
const FILE_PATH =
  /^stages\/(files|overrides\/\d+\/file|(overrides\/\d+\/)?(board\/\w+|map)\/file)$/;

/** A campaign's text, with each path changed for which `moved` gives a new one. */
export function withPaths(text: string, moved: (path: string) => string | undefined): string {
  const splices: Splice[] = [];
  visit(nodesOf(text), (key, node, ancestors) => {
    if (key === "key" || !isScalar(node) || !FILE_PATH.test(keysOf(ancestors).join("/"))) return;
    const path = moved(String(node.value));
    if (path !== undefined) splices.push({ ...spanOf(node), text: JSON.stringify(path) });
  });
  return spliced(text, splices);
}
