import { dictionaryOf, oneOf, optional, optionsOf, text } from "../kernel/core/schema.ts";
import { Wording } from "../kernel/core/wording.ts";
import type { Phrase } from "../library/error.ts";
import { Voice } from "../library/voice.ts";
import { ENGLISH } from "../sentences/en/index.ts";
import { CHINESE } from "../sentences/zh/index.ts";

/** English or Simplified Chinese. */
export type Language = "en" | "zh";

export interface DescribeOptions {
  /** What to call some options, by their own names: `{ "layout.nodeRadius": "Node size" }`. */
  labels?: { readonly [field: string]: string };
}

/** A refusal, a note, a problem, a refused move or visit, or the result of `solve`. */
export type Describable = Phrase | { readonly message: string } | { readonly reason?: string };

const TABLES: Record<Language, typeof ENGLISH> = { en: ENGLISH, zh: CHINESE };

export const LANGUAGES = /* @__PURE__ */ Object.keys(TABLES) as readonly Language[];

/**
 * The sentence for something that Pathloom said. What it has no sentence for, such as an error of
 * your own, keeps its `message`.
 *
 * @example
 * try { generateBoard({ rows: 3, cols: 3 }); } catch (error) { alert(describe(error, "zh")); }
 */
export function describe(
  said: Describable,
  language: Language = "en",
  options: DescribeOptions = {},
): string {
  const voice = new Voice(ENGLISH);
  const table = optionsOf([optional("labels", dictionaryOf(text(), text()), "")]);
  const { labels = {} } = voice.parse<DescribeOptions>(table, options, "", ["options"]);
  const tables = TABLES[voice.parse<Language>(oneOf(LANGUAGES), language, "", ["language"])];
  const wording = new Wording(tables, 0, labels);
  const source: Partial<Phrase> & { phrase?: Phrase; message?: unknown } = Object(said);
  const { reason, details } = source.phrase ?? source;
  if (reason !== undefined && details && wording.knows(reason)) {
    return wording.word({ reason, details });
  }
  return String(source.message ?? reason ?? "");
}
