import { type Document, isAlias, isScalar, type Node, type Scalar, visit } from "yaml";
import { keysOf, nodesOf, type Splice, spanOf, spliced } from "./splices.ts";

/** Where a campaign names files. A game's own `data` may use the same keys. */
const FILE_PATH =
  /^stages\/(files|overrides\/\d+\/file|(overrides\/\d+\/)?(board\/\w+|map)\/file)$/;

/** A campaign's text, with each path changed for which `moved` gives a new one. */
export function withPaths(text: string, moved: (path: string) => string | undefined): string {
  const splices: Splice[] = [];
  for (const node of pathsIn(nodesOf(text))) {
    const path = moved(String(node.value));
    if (path !== undefined) splices.push({ ...spanOf(node), text: JSON.stringify(path) });
  }
  return spliced(text, splices);
}

/** Through aliases too. The campaign must have been read, which bounds them. */
function pathsIn(document: Document): Set<Scalar> {
  const paths = new Set<Scalar>();
  const search = (root: Document | Node | null, above: string[]): void =>
    visit(root, (key, node, ancestors) => {
      if (key === "key") return;
      const keys = [...above, ...keysOf(ancestors)];
      if (isAlias(node)) search(node.resolve(document) ?? null, keys);
      else if (isScalar(node) && FILE_PATH.test(keys.join("/"))) paths.add(node);
    });
  search(document, []);
  return paths;
}
