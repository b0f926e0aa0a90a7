/** A list of words, and the flags that say how it is read. */
import { type Command, Option } from "commander";
import type { WordListOptions } from "../../library/pack/word-list.ts";
import type { Couples } from "../worksheet.ts";
import { readDocument, surroundingsOf } from "./document.ts";

export function addPartnerFlags(command: Command): void {
  const split = (typed: string): string[] => typed.split(/[,，]/);
  command
    .optionsGroup("Reading a --partners file (CSV, Excel, Anki, Quizlet), in any --encoding:")
    .option("--columns <a,b>", "the two columns to pair, by number or heading", split)
    .option("--separator <text>", "what stands between a word and its meaning")
    .option("--row-separator <text>", "what stands between rows (default: a line's end)")
    .option("--header", "its first row names the columns (default: if it looks so)")
    .option("--no-header", "its first row is a couple")
    .addOption(new Option("--no-partners").hideHelp());
}

export async function findCouples(file: string, flags: WordListOptions): Promise<Couples> {
  const { readPartners } = await import("../../formats/read/partners.ts");
  const { columns, separator, rowSeparator, encoding, header } = flags;
  const { onNote } = surroundingsOf(file);
  const options = { columns, separator, rowSeparator, encoding, header, onNote };
  return readDocument(file, (bytes) => readPartners(bytes, options));
}
