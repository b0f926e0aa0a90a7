/** The add-on's nodes: what `addon/` holds by hand, and what is printed for it from the tables. */

import { noticesFor } from "../../../scripts/notices.ts";
import { type Files, handWrittenIn, versioned } from "../../hand-written.ts";
import type { Feature } from "../../parts.ts";
import { EXPECTED_WARNINGS } from "../files.ts";
import { printRoomArt, printTileArt } from "./art.ts";
import { printOptions } from "./options.ts";
import { printWords } from "./words.ts";

/** `pathloom runtime` knows by these words that it may replace a file. */
const MARK = "Pathloom, MIT licence. Written by `npm run runtimes`: do not edit.";

/** The files that are left out with each feature. */
const NEEDS = { board: /^(views|icons)\/board|^demo/, map: /^(views|icons)\/map|^demo/ };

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
  const fixed = handWrittenIn("gdscript/views/addon");
  const isKept = (path: string): boolean =>
    (["board", "map"] as const).every(
      (feature) => features.includes(feature) || !NEEDS[feature].test(path),
    );
  const files: Files = {
    ...fixed,
    ...printOptions(features),
    "plugin/plugin.cfg": versioned(fixed["plugin/plugin.cfg"]),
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
