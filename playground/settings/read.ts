import { readCampaign } from "../../src/formats/index.ts";
import type { Fields } from "../state/fields.ts";

/** Whether a text holds nothing but comments and space. */
export function isBlank(text: string): boolean {
  return text.split("\n").every((line) => /^\s*(#|$)/.test(line));
}

/**
 * The settings in a rules or campaign file, unchecked, and read as the library reads them: to it,
 * `seed: 007` is not seed 7. Nothing, while the text cannot be read.
 */
export function fieldsOf(text: string): Fields | undefined {
  try {
    return isBlank(text) ? {} : { ...readCampaign(text) };
  } catch {
    return undefined;
  }
}

/** One value as it is typed in a file. Nothing, while it cannot be read. */
export function valueOfText(text: string): unknown {
  return fieldsOf(`value: ${text}`)?.value;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function fileNameOf(stem: string, text: string): string {
  return `${stem}.${isJson(text) ? "json" : "yaml"}`;
}
