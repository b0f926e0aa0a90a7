import { readCampaign, readRules } from "../../src/formats/index.ts";
import type { MapOptions } from "../../src/index.ts";
import { attempt } from "../state/attempt.ts";
import type { Fields } from "../state/fields.ts";

/** Whether a text holds nothing but comments and space. */
function isBlank(text: string): boolean {
  return text.split("\n").every((line) => /^\s*(#|$)/.test(line));
}

/**
 * The settings in a rules or campaign file, unchecked, and read as the library reads them: to it,
 * `seed: 007` is not seed 7. Nothing, while the text cannot be read.
 */
export function fieldsOf(text: string): Fields | undefined {
  return isBlank(text) ? {} : attempt(() => ({ ...readCampaign(text) }));
}

/** The checked rules of a file, which on the page may be blank. */
export function rulesOf(text: string): MapOptions {
  return isBlank(text) ? {} : readRules(text);
}

/** One value as it is typed in a file. Nothing, while it cannot be read. */
export function valueOfText(text: string): unknown {
  return fieldsOf(`value: ${text}`)?.value;
}

export function isJson(text: string): boolean {
  return attempt(() => JSON.parse(text)) !== undefined;
}

export function fileNameOf(stem: string, text: string): string {
  return `${stem}.${isJson(text) ? "json" : "yaml"}`;
}
