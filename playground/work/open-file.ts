/** Sorts the files that came together into those that open, and those that go with another. */
import type { Attachments } from "../state/attachments.ts";
import type { CampaignOrder } from "./campaign.ts";
import { bytesIn, type Dropped, findDropped, isLoose } from "./dropped.ts";
import { type Reading, readFile } from "./read-file.ts";
import { toRefusal } from "./refusal.ts";
import { attachmentsFor, sideFilesOf } from "./side-files.ts";

export interface Drop {
  files: readonly Dropped[];
  /** The campaign on the page, while its tab is open. */
  campaign?: CampaignOrder;
}

export interface Outcome {
  name: string;
  reading: Reading;
  /** A dropped campaign's own files. */
  files?: Attachments;
}

export interface Sorted {
  outcomes: Outcome[];
  /** The files that the campaign on the page names. */
  attached: Attachments;
  /** How many came along in a folder or a pack, and were not needed. */
  left: number;
}

/** A folder may hold a whole game, so only this many of its topmost files are looked into. */
const MOST_READ = 100;
/** What a pack holds beside its campaign, which makes them again. */
const OF_A_PACK = ["curve.svg", "levels.jsonl"];

function depthOf({ path }: Dropped): number {
  return path.split("/").length;
}

function placeOf(reading: Reading): string {
  return "tab" in reading ? reading.tab : reading.type;
}

export function openFiles({ files, campaign: open }: Drop): Sorted {
  const used = new Set<Dropped>();
  function read(dropped: Dropped): Reading {
    try {
      return readFile(bytesIn(dropped), (path) => {
        const found = findDropped(files, dropped, path);
        if (found && found !== dropped) used.add(found);
        return found && bytesIn(found);
      });
    } catch (error) {
      return { type: "refused", refusal: toRefusal(error) };
    }
  }
  const topmost = files
    .filter((each) => !isLoose(each))
    .sort(
      (a, b) => depthOf(a) - depthOf(b) || a.path.localeCompare(b.path, "en", { numeric: true }),
    )
    .slice(0, MOST_READ);
  const all = [...files.filter(isLoose), ...topmost].map((dropped) => ({
    dropped,
    name: dropped.file.name,
    reading: read(dropped),
  }));

  // Other files would go to the project that these are about to replace on the page.
  const projects = all.filter(({ reading }) => reading.type === "project");
  if (projects.length > 0) {
    const outcomes = projects.map(({ name, reading }) => ({ name, reading }));
    return { outcomes, attached: {}, left: files.length - projects.length };
  }

  const own = all.find(({ reading }) => placeOf(reading) === "campaign");
  const campaign = own?.reading.type === "settings" ? { text: own.reading.text } : open;
  const named = campaign ? sideFilesOf(campaign, files, own?.dropped) : new Map<Dropped, string>();
  const attachments = attachmentsFor(named, own ? {} : open?.files);
  for (const dropped of named.keys()) used.add(dropped);

  const unused = all.filter((each) => each === own || !used.has(each.dropped));
  function isWanted(each: (typeof all)[number]): boolean {
    if (each === own) return true;
    if (isLoose(each.dropped)) return !own || !OF_A_PACK.includes(each.name);
    if (own || named.size > 0) return false;
    // A folder gives each tab its first file, and is refused only if it has nothing for any.
    const place = placeOf(each.reading);
    if (place === "refused" && unused.some(({ reading }) => reading.type !== "refused"))
      return false;
    return each === unused.find(({ reading }) => placeOf(reading) === place);
  }
  const wanted = unused.filter(isWanted);
  return {
    outcomes: wanted.map((each) => ({
      name: each.name,
      reading: each.reading,
      files: each === own && named.size > 0 ? attachments : undefined,
    })),
    attached: own ? {} : attachments,
    left: files.length - new Set([...used, ...wanted.map(({ dropped }) => dropped)]).size,
  };
}
