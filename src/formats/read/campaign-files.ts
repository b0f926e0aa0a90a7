/** Puts what a campaign's files hold in place of their paths, since the library reads no files. */

import { GRAVITIES } from "../../kernel/board/rules/gravity.ts";
import { glimpse } from "../../kernel/core/glimpse.ts";
import type { Gravity } from "../../library/board/types.ts";
import type { FieldPath, Phrase } from "../../library/error.ts";
import { type Fields, isRecord, mapFields, without } from "../fields.ts";
import { invalid, note, say } from "../voice.ts";
import type { Source } from "./decode.ts";
import { readLevel, readLevels } from "./levels.ts";
import type { ReadOptions } from "./options.ts";
import { readPartners } from "./partners.ts";
import { inPart } from "./refusal.ts";
import { readRules } from "./settings.ts";
import { type Drawn, MARK_OF_CELL, readDrawing } from "./shape.ts";

export type CampaignOptions = Pick<ReadOptions, "sideFile" | "onNote">;

type Reader<Content> = (source: Source, options: CampaignOptions) => Content;

/** A path that a file names, such as its tileset's, as the campaign would spell it. */
function beside(file: string, path: string): string {
  return /^([/\\]|[a-z]:)/i.test(path) ? path : file.replace(/[^/\\]*$/, "") + path;
}

/** Changes a value, or each value of a cycle that stands for it. */
function eachValue(value: unknown, change: (fields: Fields) => unknown): unknown {
  if (!isRecord(value)) return value;
  if (!Array.isArray(value.cycle)) return change(value);
  return { ...value, cycle: value.cycle.map((item) => eachValue(item, change)) };
}

/** Whatever is not as a stage should have it is left for `planPack` to refuse. */
function withFilesRead(stage: Fields, position: number, options: CampaignOptions): Fields {
  function open<Content>(path: string, field: FieldPath, read: Reader<Content>): Content {
    const part = say("file-of-stage", { stage: glimpse(stage.name ?? position), field, path });
    const sideFile = (other: string): Source | undefined => options.sideFile?.(beside(path, other));
    const onNote = ({ reason, details }: Phrase): void =>
      note(options, "note-on-file", { path, cause: { reason, details } });
    function readFile(): Content {
      const source = options.sideFile?.(path);
      if (source === undefined) throw invalid("campaign-file-missing");
      return read(source, { sideFile, onNote });
    }
    return inPart(part, readFile, ["stages", `${position}`, ...field]);
  }

  function inBoard(board: Fields, field: FieldPath): Fields {
    // Under gravity, the reader has a note for a shape that would collapse.
    const gravity = GRAVITIES.find((name) => name === board.gravity) as Gravity | undefined;
    function inOption(name: string, { file, ...how }: Fields): unknown {
      const isDrawn = Object.hasOwn(MARK_OF_CELL, name) && Object.keys(how).length === 0;
      if (typeof file !== "string" || !(isDrawn || name === "partners")) return undefined;
      return open(file, [...field, name], (source, others) =>
        isDrawn
          ? readDrawing(name as Drawn, source, { ...others, gravity })
          : readPartners(source, { ...how, onNote: others.onNote }),
      );
    }
    return mapFields(board, (value, name) => eachValue(value, (it) => inOption(name, it) ?? it));
  }

  function inMap(map: Fields, field: FieldPath): Fields {
    if (typeof map.file !== "string") return map;
    return { ...map, file: without(open(map.file, [...field, "file"], readRules), ["seed"]) };
  }

  function inLayer(layer: Fields, within: FieldPath): Fields {
    return mapFields(layer, (value, name) => {
      const field = [...within, name];
      if (name === "board") return eachValue(value, (each) => inBoard(each, field));
      if (name === "map") return eachValue(value, (each) => inMap(each, field));
      const isFile = name === "file" && within.length > 0 && typeof value === "string";
      return isFile ? { file: value, level: open(value, field, readLevel) } : value;
    });
  }

  const read = inLayer(stage, []);
  if (Array.isArray(stage.files)) {
    read.files = stage.files.flatMap((file, at) =>
      typeof file === "string"
        ? open(file, ["files", `${at}`], readLevels).map((level) => ({ file, level }))
        : [file],
    );
  }
  if (isRecord(stage.overrides)) {
    read.overrides = mapFields(stage.overrides, (layer, index) =>
      isRecord(layer) ? inLayer(layer, ["overrides", index]) : layer,
    );
  }
  return read;
}

export function withCampaignFiles(campaign: Fields, options: CampaignOptions): Fields {
  if (options.sideFile === undefined || !Array.isArray(campaign.stages)) return campaign;
  const stages = campaign.stages.map((stage, position) =>
    isRecord(stage) ? withFilesRead(stage, position, options) : stage,
  );
  return { ...campaign, stages };
}
