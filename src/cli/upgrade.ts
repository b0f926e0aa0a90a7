import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { withPaths } from "../formats/campaign-paths.ts";
import { decode } from "../formats/read/decode.ts";
import { readRequest, requestKind } from "../formats/read/request.ts";
import type { LevelRequest } from "../formats/request.ts";
import { toJson } from "../formats/write.ts";
import type { Campaign, FileStage, Stage } from "../library/pack/types.ts";
import {
  releasedBoard,
  releasedMap,
  upgradeCampaign,
  withoutRetiredPin,
} from "../upgrade/index.ts";
import { readDocument, surroundingsOf } from "./input/document.ts";
import { writeWhole } from "./output/outlet.ts";
import { invalid } from "./speech.ts";
import { tell } from "./terminal.ts";

/** The contents of files, by their paths from the output folder. */
type Files = Map<string, string | Uint8Array>;

interface Upgraded {
  text: string;
  beside: Files;
}

function isOutside(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] === "..";
}

/** Files keep their places, unless one lies above the campaign: then the tree moves as a whole. */
function placesOf(paths: readonly string[], file: string, subfolder: string): Map<string, string> {
  const home = resolve(dirname(file));
  const found = paths.map((path) => resolve(home, path.replaceAll("\\", "/")));
  let root = home;
  while (found.some((path) => isOutside(root, path))) root = dirname(root);
  const placeOf = (path: string): string =>
    (root === home ? "" : subfolder) + relative(root, path).replaceAll(sep, "/");
  return new Map(paths.map((path, at) => [path, placeOf(found[at])]));
}

/** @param needed The files that the campaign read, by their paths as it spells them. */
function upgradeCampaignFile(
  source: string,
  campaign: Campaign<Stage | FileStage>,
  needed: Files,
  file: string,
): Upgraded {
  const { name } = parse(file);
  const { text, files } = upgradeCampaign(source, campaign, `${name}-levels/`);
  const places = placesOf(Array.from(needed.keys()), file, `${name}-files/`);
  const beside: Files = new Map(files);
  for (const [path, bytes] of needed) {
    const rules = requestKind(bytes) === "rules" ? decode(bytes) : undefined;
    beside.set(places.get(path) ?? path, rules ? withoutRetiredPin(rules) : bytes);
  }
  const moved = new Map(Array.from(places).filter(([path, place]) => path !== place));
  return { text: withPaths(text, (path) => moved.get(path)), beside };
}

function upgradeSettingsFile(source: string, request: LevelRequest, file: string): Upgraded {
  const beside: Files = new Map();
  if (request.value.seed !== undefined) {
    const make = request.kind === "options" ? releasedBoard : releasedMap;
    beside.set(`${parse(file).name}.level.json`, toJson(make(request.value)));
  }
  return { text: withoutRetiredPin(source), beside };
}

async function writeAll(files: Files, folder: string): Promise<void> {
  const missing = Array.from(files).filter(([name, data]) => {
    const path = join(folder, name);
    if (!existsSync(path)) return true;
    if (readFileSync(path).equals(Buffer.from(data))) return false;
    throw invalid("upgrade-would-replace", { path });
  });
  for (const [name, data] of missing) await writeWhole(join(folder, name), data);
}

export async function upgradeFile(file: string, { out }: { out: string }): Promise<void> {
  if (file === "-") throw invalid("upgrade-needs-name");
  const { text, beside } = await readDocument(file, (bytes) => {
    const { sideFile: find, onNote } = surroundingsOf(file);
    const needed: Files = new Map();
    function sideFile(path: string): Uint8Array | undefined {
      const found = find(path);
      if (found !== undefined) needed.set(path, found);
      return found;
    }
    const request = readRequest(bytes, { sideFile, onNote });
    if (request === undefined) throw invalid("nothing-to-upgrade");
    return request.kind === "campaign"
      ? upgradeCampaignFile(decode(bytes), request.value, needed, file)
      : upgradeSettingsFile(decode(bytes), request, file);
  });
  // The file itself comes last, so that a run that is cut short leaves none that lacks its levels.
  await writeAll(new Map([...beside, [basename(file), text]]), out);
  tell("upgraded", { path: join(out, basename(file)), count: beside.size });
}
