/** Input past one of these is refused as `too-large`. */
export const LIMITS = {
  boardSide: 100,
  floors: 500,
  floorWidth: 64,
  roomTypes: 64,
  seedLength: 1024,
  /** Leaves room for the stage name and index that a batch or campaign appends. */
  batchSeedLength: 512,
  games: 1_000_000,
  documentBytes: 16_777_216,
  nesting: 32,
} as const;
