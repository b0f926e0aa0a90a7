import type { Gravity } from "./types.ts";

/** A checked board with its rules resolved: what the algorithms work on. */
export interface Field {
  readonly rows: number;
  readonly cols: number;
  readonly cells: readonly number[];
  readonly gravity: Gravity;
  readonly border: boolean;
}
