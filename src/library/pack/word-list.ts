/** How a word list is read. A campaign gives these beside `file`, and `readPartners` takes them. */
import {
  type Entry,
  either,
  flag,
  listOf,
  optional,
  sized,
  text,
  whole,
  worded,
} from "../../kernel/core/schema.ts";

export interface WordListOptions {
  /** The two columns to pair, by number from 1 or by heading. Default: the headings choose. */
  columns?: readonly (number | string)[];
  /** What stands between a word and its meaning: any text, or a name such as `"tab"`. */
  separator?: string;
  /** What stands between rows, if that is not the end of a line. */
  rowSeparator?: string;
  /** The file's encoding, such as `"big5"`. Default: the likeliest. */
  encoding?: string;
  /** Whether the first row names the columns. Default: only if it has usual headings. */
  header?: boolean;
}

const LAST_COLUMN = 16_384;

export function wordListEntries(): Entry[] {
  const words = sized(text(), 1, 200);
  const columns = sized(listOf(either([whole(1, LAST_COLUMN), words], "a-column")), 2, 2);
  return [
    optional("columns", worded(columns, "two-columns"), "the two to pair, by number or heading"),
    optional("separator", words, "what stands between a word and its meaning"),
    optional("rowSeparator", words, "what stands between rows, if not the end of a line"),
    optional("encoding", words, "the file's encoding, such as big5"),
    optional("header", flag(), "whether the first row names the columns"),
  ];
}
