import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { readCampaign } from "../formats/read/campaign.ts";
import { decode } from "../formats/read/decode.ts";
import { readRequest, requestKind } from "../formats/read/request.ts";
import { toJson } from "../formats/write.ts";
import {
  releasedBoard,
  releasedMap,
  upgradeCampaign,
  withoutRetiredPin,
  withPaths,
} from "../upgrade/index.ts";
import { readDocument, surroundingsOf } from "./input/document.ts";
import { openOutlet } from "./output/outlet.ts";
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

/** The files that a campaign reads, by their paths as it spells them. */
function sideFilesOf(text: string, file: string, made: Files): Map<string, Uint8Array> {
  const { sideFile } = surroundingsOf(file);
  const found = new Map<string, Uint8Array>();
  readCampaign(text, {
    sideFile(path) {
      const bytes = made.has(path) ? undefined : sideFile(path);
      if (bytes !== undefined) found.set(path, bytes);
      return made.get(path) ?? bytes;
    },
  });
  return found;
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

function upgradeCampaignFile(source: string, file: string): Upgraded {
  const { name } = parse(file);
  const campaign = readCampaign(source, surroundingsOf(file));
  const { text, files } = upgradeCampaign(source, campaign, `${name}-levels/`);
  const needed = sideFilesOf(text, file, files);
  const places = placesOf(Array.from(needed.keys()), file, `${name}-files/`);
  const beside: Files = new Map(files);
  for (const [path, bytes] of needed) {
    const rules = requestKind(bytes) === "rules" ? decode(bytes) : undefined;
    beside.set(places.get(path) ?? path, rules ? withoutRetiredPin(rules) : bytes);
  }
  const moved = new Map(Array.from(places).filter(([path, place]) => path !== place));
  return { text: withPaths(text, moved), beside };
}

function upgradeSettingsFile(source: string, file: string): Upgraded {
  const request = readRequest(source, {});
  const beside: Files = new Map();
  if (request?.value.seed !== undefined) {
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
  for (const [name, data] of missing) {
    const outlet = openOutlet(join(folder, name));
    await outlet.write(data);
    await outlet.commit();
  }
}

export async function upgradeFile(file: string, { out }: { out: string }): Promise<void> {
  if (file === "-") throw invalid("upgrade-needs-name");
  const { text, beside } = await readDocument(file, (bytes) => {
    const kind = requestKind(bytes);
    if (kind === undefined) throw invalid("nothing-to-upgrade");
    const upgrade = kind === "campaign" ? upgradeCampaignFile : upgradeSettingsFile;
    return upgrade(decode(bytes), file);
  });
  // The file itself comes last, so that a run that is cut short leaves none that lacks its levels.
  await writeAll(new Map([...beside, [basename(file), text]]), out);
  tell("upgraded", { path: join(out, basename(file)), count: beside.size });
}
