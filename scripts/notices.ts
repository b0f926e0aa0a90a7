/** Third-party notices, made from the modules that a build really bundled. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Our files that hold others' work, and the packages that it was copied from. */
const COPIES: Record<string, string[]> = {
  "src/formats/style/icon-data.ts": ["@iconify-json/fluent-emoji-flat", "@phosphor-icons/core"],
};

interface Manifest {
  name: string;
  version: string;
  license: string;
}

interface Chunk {
  type: string;
  modules?: Record<string, { renderedLength: number }>;
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The paths of the modules that left any code in a bundler's output. */
export function modulesOf(chunks: readonly Chunk[]): string[] {
  return chunks.flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((path) => modules[path].renderedLength > 0),
  );
}

/** The folders of the packages that these files come from, in the order of their names. */
function packagesOf(files: readonly string[]): string[] {
  const folders = files.flatMap((file) => {
    const path = file.replaceAll("\\", "/").replace("\0", "");
    const copied = Object.keys(COPIES).find((ours) => path.endsWith(ours));
    if (copied !== undefined) return COPIES[copied].map((name) => join(ROOT, "node_modules", name));
    return PACKAGE_FOLDER.exec(path) ?? [];
  });
  const byName = new Map(Array.from(new Set(folders), (path) => [manifestOf(path).name, path]));
  return Array.from(byName.keys())
    .sort()
    .flatMap((name) => byName.get(name) ?? []);
}

/** A package's own licence files. For one that ships none, scripts/licences must have the text. */
function licenceOf(folder: string): string {
  const own = readdirSync(folder).filter((name) => LICENCE_FILE.test(name));
  const stem = manifestOf(folder).name.replace("@", "").replace("/", "-");
  const supplied = join(ROOT, "scripts/licences", `${stem}.txt`);
  const files = own.length > 0 ? own.sort().map((name) => join(folder, name)) : [supplied];
  return files.map((file) => readFileSync(file, "utf8").replaceAll("\r", "").trim()).join("\n\n");
}

/** A page with the licence of each package that one of `files` belongs to. */
export function noticesFor(subject: string, files: readonly string[]): string {
  const sections = packagesOf(files).map((folder) => {
    const { name, version, license } = manifestOf(folder);
    return `## ${name} ${version} (${license})\n\n\`\`\`\`text\n${licenceOf(folder)}\n\`\`\`\`\n`;
  });
  const opening = `# Third-party notices\n\n${subject} holds the following work by others.\n`;
  return [opening, ...sections].join("\n");
}

/** The comment that opens a script which travels alone, and so must carry its licences itself. */
export function bannerFor(files: readonly string[]): string {
  const parts = [ROOT, ...packagesOf(files)].map((folder) => {
    const { name, version, license } = manifestOf(folder);
    return `${name} ${version} | ${license}\n\n${licenceOf(folder).replaceAll("*/", "* /")}`;
  });
  return `/*! ${parts.join("\n\n")}\n*/`;
}

/** The files that a style sheet takes from packages, which a bundler inlines without a module. */
export function assetsOf(sheet: string): string[] {
  const urls = readFileSync(sheet, "utf8").matchAll(/url\("([@\w][^":]*)"\)/g);
  return Array.from(urls, ([, path]) => join(ROOT, "node_modules", path));
}
