/** `convert` of a campaign, rules or options file. */
import { readRequest } from "../../formats/read/request.ts";
import { type LevelRequest, requestJson, requestLua } from "../../formats/request.ts";
import { LEVEL_TYPES } from "../../library/pack/level-types.ts";
import { planPack } from "../../library/pack/pack.ts";
import { readDocument, surroundingsOf } from "../input/document.ts";
import type { ReadFlags } from "../input/levels.ts";
import { invalid, phrase } from "../speech.ts";
import { tell } from "../terminal.ts";
import { writeWhole } from "./outlet.ts";
import { chooseFormat, type OutputFlags, outputPath } from "./target.ts";

function checkRequest({ kind, value }: LevelRequest): void {
  if (kind === "campaign") planPack(value);
  else LEVEL_TYPES[kind === "rules" ? "map" : "board"].check(value);
}

/** Returns false, having written nothing, if the file holds levels. */
export async function convertRequest(
  file: string,
  flags: OutputFlags & ReadFlags,
): Promise<boolean> {
  const request = await readDocument(file, (bytes) => {
    const read = readRequest(bytes, surroundingsOf(file));
    if (read !== undefined) checkRequest(read);
    return read;
  });
  if (request === undefined) return false;
  if ((flags.gravity ?? flags.border) !== undefined) throw invalid("rule-flag-on-request");
  const path = outputPath(flags);
  const named = flags.format ?? (path === undefined ? "json" : undefined);
  const format = chooseFormat(named, path, ["json", "lua"], phrase("a-request"));
  const text = format === "lua" ? requestLua(request) : requestJson(request);
  if ((await writeWhole(path, text)) !== undefined) tell("wrote-request", { path });
  return true;
}
