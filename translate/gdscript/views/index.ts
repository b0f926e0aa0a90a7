/** The add-on's nodes: what `addon/` holds by hand, and what is printed for it from the tables. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesFor } from "../../../scripts/notices.ts";
import type { Feature } from "../../parts.ts";
import { printRoomArt, printTileArt } from "./art.ts";
import { printOptions } from "./options.ts";
import { printWords } from "./words.ts";

type Files = Record<string, string>;

/** `pathloom runtime` knows by these words that it may replace a file. */
const MARK = "Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.";

/** The same five as in the rest of the add-on. */
const EXPECTED_WARNINGS = `@warning_ignore_start("integer_division", "return_value_discarded")
@warning_ignore_start("unsafe_call_argument", "unsafe_method_access", "unsafe_property_access")`;

/** The files that are left out with each feature. */
const NEEDS = { board: /^(views|icons)\/board|^demo/, map: /^(views|icons)\/map|^demo/ };

const pathTo = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

function handWritten(): Files {
  const folder = pathTo("addon");
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}

function marked(path: string, text: string): string {
  if (path.endsWith(".gd"))
    return `# ${MARK}\n${text.replace("\n\n", `\n\n${EXPECTED_WARNINGS}\n\n`)}`;
  if (path.endsWith(".cfg")) return `; ${MARK}\n${text}`;
  // The editor drops a scene's comments when it saves it, but keeps the root's description.
  if (path.endsWith(".tscn"))
    return text.replace(/^\[node .*\n/m, `$&editor_description = "${MARK}"\n`);
  return `<!-- ${MARK} -->\n${text}`;
}

/** The text of each file, by its path within the add-on. */
export function viewFiles(features: readonly Feature[]): Files {
  const { version } = JSON.parse(readFileSync(pathTo("../../../package.json"), "utf8"));
  const fixed = handWritten();
  const isKept = (path: string): boolean =>
    (["board", "map"] as const).every(
      (feature) => features.includes(feature) || !NEEDS[feature].test(path),
    );
  const files: Files = {
    ...fixed,
    ...printOptions(features),
    "plugin/plugin.cfg": fixed["plugin/plugin.cfg"].replace('"0.0.0"', JSON.stringify(version)),
    "views/words.gd": printWords(),
    "views/board/tile_art.gd": printTileArt(),
    "views/map/room_art.gd": printRoomArt(),
    "THIRD-PARTY-NOTICES.md": noticesFor("This add-on", ["src/formats/style/icon-data.ts"]),
  };
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => isKept(path))
      .map(([path, text]) => [path, marked(path, text)]),
  );
}
