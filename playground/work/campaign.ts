/** A campaign, and the files that its stages name. */
import { basename, normalize } from "pathe";
import { type Note, readCampaign } from "../../src/formats/index.ts";
import {
  type Campaign,
  type FileStage,
  type Pack,
  planPack,
  type Stage,
  type StagedLevel,
} from "../../src/index.ts";
import { type Attachments, bytesOf } from "../state/attachments.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";

export interface CampaignOrder {
  text: string;
  files?: Attachments;
}

export interface Planned {
  pack: Pack<StagedLevel>;
  isHandMade(index: number): boolean;
  /** For each file that was read, the path by which the campaign knows it. */
  paths: Map<string, string>;
  /** How the files were read, where there was a choice. */
  notes: Note[];
}

/** Finds files by path or else by name, and notes each in `paths`. A name answers to one path, and to no other. */
export function finderOf(
  files: Attachments,
  paths: Map<string, string>,
): (path: string) => Uint8Array | undefined {
  return (given) => {
    const path = normalize(given);
    const name = Object.hasOwn(files, path) ? path : basename(path);
    if (!Object.hasOwn(files, name) || (paths.get(name) ?? path) !== path) return undefined;
    paths.set(name, path);
    return bytesOf(files[name]);
  };
}

/** The campaign with its files read into it, and not yet checked. */
export function campaignOf({ text, files = {} }: CampaignOrder): Campaign<Stage | FileStage> {
  return readCampaign(text, { sideFile: finderOf(files, new Map()) });
}

export function planCampaign({ text, files = {} }: CampaignOrder): Planned {
  const paths = new Map<string, string>();
  const notes: Note[] = [];
  const onNote = (note: Note): void => void notes.push(note);
  const campaign = readCampaign(text, { sideFile: finderOf(files, paths), onNote });
  const pack = planPack({ seed: USUAL_SEED, ...campaign });
  function isHandMade(index: number): boolean {
    const at = pack.stages.findLastIndex(({ first }) => first <= index);
    const stage = campaign.stages[at];
    return "files" in stage || stage.overrides?.[index - pack.stages[at].first]?.file !== undefined;
  }
  return { pack, isHandMade, paths, notes };
}
