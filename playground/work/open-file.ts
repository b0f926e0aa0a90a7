import {
  fileKind,
  type Level,
  type Note,
  OPTIONS,
  type ReadOptions,
  readCampaign,
  readLevels,
  readRules,
  readShape,
} from "../../src/formats/index.ts";
import { checkMap } from "../../src/index.ts";
import { spellFile } from "../settings/spell.ts";
import { type Attachments, attachmentsOf, lastPartOf } from "../state/attachments.ts";
import type { Tab } from "../state/desk.ts";
import { type CampaignOrder, filesNamed } from "./campaign.ts";
import { generatorOf, playable } from "./level.ts";
import { type Refusal, toRefusal } from "./refusal.ts";

export type FileContents =
  | { type: "level"; level: Level; count: number; problems: number }
  | { type: "shape"; drawing: string[] }
  | { type: "settings"; text: string };

interface Reading {
  tab: Tab;
  contents: FileContents;
}

export interface Opening {
  /** One for each file. */
  outcomes: ((Reading & { notes: Note[] }) | Refusal)[];
  /** The files that were read as part of another, such as a Tiled map's tileset. */
  used: string[];
  /** The files that a campaign names, which go to it and open nothing. */
  attached: Attachments;
}

export interface Drop {
  files: readonly File[];
  /** The campaign's desk. Its own text counts only while its tab is open. */
  campaign: Partial<CampaignOrder>;
}

/** Just past the library's limit, so that it refuses a huge file which has not been read whole. */
const MOST_BYTES = 16_777_217;

const RULE_NAMES = ["rooms", "fixed", ...OPTIONS.map.map(({ field }) => field[0])];

/**
 * Rules with a mistake are opened, to be mended in the editor. A file that names no rule at all is
 * something else, and is refused.
 */
function settingsText(bytes: Uint8Array, kind: "rules" | "campaign"): string {
  const settings = { ...readCampaign(bytes) };
  if (kind === "rules" && !RULE_NAMES.some((name) => name in settings)) readRules(bytes);
  // The file's own text keeps its comments, where it is UTF-8.
  const own = new TextDecoder().decode(bytes);
  const isUtf8 = !own.includes("\0") && !own.includes("\ufffd");
  return isUtf8 ? own.replace(/\r\n?/g, "\n") : spellFile(settings);
}

function read(bytes: Uint8Array, options: ReadOptions): Reading {
  const kind = fileKind(bytes);
  if (kind === "shape") {
    return { tab: "board", contents: { type: kind, drawing: readShape(bytes, options) } };
  }
  if (kind === "level") {
    const levels = readLevels(bytes, options);
    const level = playable(levels[0]);
    return {
      tab: generatorOf(level),
      contents: {
        type: kind,
        level,
        count: levels.length,
        problems: level.format === "pathloom-map" ? checkMap(level).length : 0,
      },
    };
  }
  return {
    tab: kind === "rules" ? "map" : kind,
    contents: { type: "settings", text: settingsText(bytes, kind) },
  };
}

function campaignIn(outcome: Reading | Refusal): string[] {
  if ("code" in outcome || outcome.tab !== "campaign") return [];
  return outcome.contents.type === "settings" ? [outcome.contents.text] : [];
}

async function namedBy(campaign: CampaignOrder, files: readonly File[]): Promise<Attachments> {
  const dropped = await attachmentsOf(files);
  const named = filesNamed({ ...campaign, files: { ...campaign.files, ...dropped } });
  return Object.fromEntries(Object.entries(dropped).filter(([name]) => named.includes(name)));
}

/** Reads files that came together, each as what the library tells it to be. */
export async function openFiles({ files, campaign }: Drop): Promise<Opening> {
  const contents = await Promise.all(
    files.map(async (file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())),
  );
  const used: string[] = [];
  function sideFile(path: string): Uint8Array | undefined {
    const at = files.findIndex(({ name }) => name === lastPartOf(path));
    if (at >= 0) used.push(files[at].name);
    return contents[at];
  }
  const outcomes = contents.map((bytes) => {
    const notes: Note[] = [];
    try {
      return { ...read(bytes, { sideFile, onNote: (note) => void notes.push(note) }), notes };
    } catch (error) {
      return toRefusal(error);
    }
  });
  const text = outcomes.flatMap(campaignIn)[0] ?? campaign.text;
  const attached = text === undefined ? {} : await namedBy({ ...campaign, text }, files);
  return { outcomes, used, attached };
}
