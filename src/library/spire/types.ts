import type { LayoutOptions } from "../map/types.ts";
import type { Seed } from "../types.ts";

export interface SpireOptions {
  /**
   * The seed as the game shows it, such as `"AGCK93XT"`: base 35, even if it has only digits.
   * With no seed of either form, one is chosen and recorded in the map.
   */
  seed?: Seed;
  /** The seed as a save file holds it: a signed decimal integer, in quotes if it is past 2^53. */
  decimalSeed?: string | number;
  /** From 1 to 4. Default: 1. */
  act?: number;
  /** From 0 to 20. Every level from 1 up has the same map. Default: 0. */
  ascension?: number;
  layout?: LayoutOptions;
}
