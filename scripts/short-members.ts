// A build plugin. A game's minifier shortens variables but never members, and those of the kernel's
// classes weigh on its bundle. This shortens the ones that nothing else could refer to.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const SUBSET = /(^|[\\/])src[\\/]kernel[\\/](?!prelude)/;
/** Folders whose code may be handed one of the kernel's objects. */
const NEIGHBOURS = /^src[\\/](kernel|library|pack|formats)[\\/].*(?<!\.test)\.ts$/;
/** The commonest in minified code first, as those cost the fewest bits once it is gzipped. */
const LETTERS = "etonsriaclfhudpgmwbvykxjqz";

function visitAll(code: string, path: string, visit: (node: ts.Node) => void): void {
  const walk = (node: ts.Node): void => {
    visit(node);
    ts.forEachChild(node, walk);
  };
  walk(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true));
}

const isDeclared = ({ parent }: ts.Node): boolean =>
  ts.isPropertyDeclaration(parent) ||
  ts.isMethodDeclaration(parent) ||
  ts.isMethodSignature(parent);

/** The key of a record or a dictionary, which is data and keeps its name. */
const isKey = ({ parent }: ts.Node): boolean =>
  ts.isPropertySignature(parent) ||
  (ts.isObjectLiteralElement(parent) && !ts.isMethodDeclaration(parent));

const isUsed = ({ parent }: ts.Node): boolean =>
  ts.isPropertyAccessExpression(parent) || ts.isBindingElement(parent);

function isName(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  return (propertyName ?? name) === node;
}

/** A short name for each member that is spelt nowhere but in the subset, and never as data. */
function chooseNames(): Map<string, string> {
  const members = new Set<string>();
  const uses = new Map<string, number>();
  const kept = new Set(
    [Array.prototype, String.prototype, Math].flatMap(Object.getOwnPropertyNames),
  );
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).map((file) =>
    join("src", file),
  );
  for (const path of files.filter((file) => NEIGHBOURS.test(file)).sort()) {
    visitAll(readFileSync(path, "utf8"), path, (node) => {
      if (ts.isStringLiteral(node)) kept.add(node.text);
      if (!isName(node)) return;
      uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
      const isInSubset = SUBSET.test(path);
      if (isInSubset && isDeclared(node)) members.add(node.text);
      else if (isKey(node) || (!isInSubset && (isUsed(node) || isDeclared(node))))
        kept.add(node.text);
    });
  }
  const singles = [...LETTERS, ...LETTERS.toUpperCase()];
  const pairs = singles.flatMap((first) => Array.from(LETTERS, (second) => first + second));
  const free = [...singles, ...pairs].filter((name) => !kept.has(name) && !members.has(name));
  const shortened = [...members].filter((name) => !kept.has(name));
  shortened.sort((a, b) => uses.get(b) - uses.get(a));
  return new Map(shortened.map((name, at) => [name, free[at]]));
}

let shortNames: Map<string, string> | undefined;

function shorten(code: string, path: string): string {
  shortNames ??= chooseNames();
  const names = shortNames;
  let shortened = "";
  let done = 0;
  visitAll(code, path, (node) => {
    if (!isName(node) || !names.has(node.text) || !(isDeclared(node) || isUsed(node))) return;
    const isShorthand = ts.isBindingElement(node.parent) && node.parent.propertyName === undefined;
    shortened += code.slice(done, node.getStart()) + names.get(node.text);
    if (isShorthand) shortened += `: ${node.text}`;
    done = node.end;
  });
  return shortened + code.slice(done);
}

export const shortMembers = {
  name: "short-members",
  transform(code: string, path: string): string | undefined {
    return SUBSET.test(path) && !path.endsWith(".d.ts") ? shorten(code, path) : undefined;
  },
};
