/** `convert` of a campaign, rules or options file. */
import { type RequestOrLevels, readRequestOrLevels } from "../../formats/read/request.ts";
import { type LevelRequest, requestJson, requestLua } from "../../formats/request.ts";
import { LEVEL_TYPES } from "../../library/pack/level-types.ts";
import { planPack } from "../../library/pack/pack.ts";
import { readDocument } from "../input/document.ts";
import { type ReadFlags, readOptionsOf } from "../input/levels.ts";
import { invalid, phrase } from "../speech.ts";
import { tell } from "../terminal.ts";
import { writeWhole } from "./outlet.ts";
import { chooseFormat, type OutputFlags, outputPath } from "./target.ts";

function checkRequest({ kind, value }: LevelRequest): void {
  if (kind === "campaign") planPack(value);
  else LEVEL_TYPES[kind === "rules" ? "map" : "board"].check(value);
}

export function openRequestOrLevels(file: string, flags: ReadFlags): Promise<RequestOrLevels> {
  return readDocument(file, (bytes) => {
    const read = readRequestOrLevels(bytes, readOptionsOf(file, flags));
    if (read && !Array.isArray(read)) checkRequest(read);
    return read;
  });
}

export async function convertRequest(
  request: LevelRequest,
  flags: OutputFlags & ReadFlags,
): Promise<void> {
  if ((flags.gravity ?? flags.border) !== undefined) throw invalid("rule-flag-on-request");
  const path = outputPath(flags);
  const named = flags.format ?? (path === undefined ? "json" : undefined);
  const format = chooseFormat(named, path, ["json", "lua"], phrase("a-request"));
  const text = format === "lua" ? requestLua(request) : requestJson(request);
  if ((await writeWhole(path, text)) !== undefined) tell("wrote-request", { path });
}
