/** Prints what the views say by themselves. The runtime words its own refusals. */

import { STANDARD_ROOMS } from "../../../src/formats/style/room.ts";
import { GODOT } from "../../../src/sentences/en/godot.ts";
import { PICTURES } from "../../../src/sentences/en/pictures.ts";
import { GODOT as CHINESE_GODOT } from "../../../src/sentences/zh/godot.ts";
import { PICTURES as CHINESE_PICTURES } from "../../../src/sentences/zh/pictures.ts";
import { dictionary, helperScript, quoted } from "./syntax.ts";

const LABELS = [...STANDARD_ROOMS, "burning" as const].map((room) => `legend-${room}` as const);

function table(own: typeof GODOT, pictures: typeof PICTURES): string {
  const sentences = [...Object.entries(own), ...LABELS.map((label) => [label, pictures[label]])];
  return dictionary(sentences.map(([reason, sentence]) => [reason, quoted(sentence)]));
}

export function printWords(): string {
  const tables = dictionary([
    ["en", table(GODOT, PICTURES)],
    ["zh", table(CHINESE_GODOT, CHINESE_PICTURES)],
  ]);
  return helperScript("What the views say, in each language.", [
    `static var _SENTENCES: Dictionary = ${tables}\n\n`,
    "static func say(language: String, reason: String, details: Dictionary = {}) -> String:",
    '\treturn _SENTENCES[language][reason].format(details, "{{_}}")',
  ]);
}
