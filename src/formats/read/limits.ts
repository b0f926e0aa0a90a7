/** A file past one of these is refused as `too-large`. */
export const MOST_MEBIBYTES = 16;
export const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
/** Room for a hundred long names, and short enough for every pattern on a line to be quick. */
export const LONGEST_LINE = 32_768;
/** In YAML, with every alias spelt out. */
export const MOST_ALIAS_USES = 10_000;
export const MOST_ALIASED_VALUES = 1_000_000;

/** Whether the readers would refuse a file of this text for its size, or for a grid's long line. */
export function isTooLargeToRead(text: string, isGrid: boolean): boolean {
  if (isGrid && text.split("\n").some((line) => line.length > LONGEST_LINE)) return true;
  // A code unit is at most three bytes.
  return 3 * text.length > MOST_BYTES && new TextEncoder().encode(text).length > MOST_BYTES;
}
