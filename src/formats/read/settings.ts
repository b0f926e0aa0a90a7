/** Rules files, and what campaign files share with them. */
import { glimpse } from "../../kernel/core/glimpse.ts";
import { MOST_FLOORS, MOST_ROOM_TYPES } from "../../kernel/core/limits.ts";
import { refuseFixedKeys } from "../../kernel/map/options/merge-fixed.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import type { MapOptions } from "../../library/map/types.ts";
import { voice as mapVoice } from "../../library/map/voice.ts";
import { isRecord } from "../fields.ts";
import { invalid } from "../voice.ts";
import { decode, type Source, withPlainSpaces } from "./decode.ts";
import { loosen } from "./loosen.ts";
import { withoutFence } from "./pasted.ts";
import { pastLimit } from "./refusal.ts";
import { parseYaml } from "./yaml.ts";

const COMMENTS = /(^|\s)#.*/g;
const MOST_RULE_ENTRIES = 10_000;

/** Reads a rules file: the options of `generateMap`, in YAML or JSON. */
export function readRules(source: Source): MapOptions {
  const text = decode(source);
  // YAML is slow to parse, so a file with more entries than any rules have is refused unparsed.
  if (text.replace(COMMENTS, "").split(/[,:]|- /, MOST_RULE_ENTRIES).length === MOST_RULE_ENTRIES) {
    throw pastLimit("limit-of-rules", { rooms: MOST_ROOM_TYPES, floors: MOST_FLOORS });
  }
  const rules = loosen(MAP_OPTIONS, readSettings(text, "floors: 15"));
  const checked = mapVoice.parse<MapOptions>(MAP_OPTIONS, rules, "map-options");
  mapVoice.answer(refuseFixedKeys(checked.fixed, []));
  return checked;
}

export function readSettings(text: string, example: string): Record<string, unknown> {
  // Settings have no channel for notes, so words around a fence are left for YAML to refuse.
  const isFenced = /^(```|~~~)[\s\S]*\1$/.test(text.trim());
  const settings = parseYaml(withPlainSpaces(isFenced ? withoutFence(text) : text));
  if (settings === null) throw invalid("empty-settings", { example });
  if (!isRecord(settings)) throw invalid("no-settings", { got: glimpse(settings), example });
  // Editors read this key to find the JSON Schema.
  delete settings.$schema;
  return settings;
}
