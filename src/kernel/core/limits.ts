/** Input past one of these is refused as `too-large`. */
import type { int } from "../prelude/numbers.ts";

/** The link test has room for 126. */
export const MOST_SIDE: int = 100;
export const MOST_COUPLES: int = 200_000;
export const LONGEST_NAME: int = 200;
export const MOST_FLOORS: int = 500;
export const MOST_FLOOR_WIDTH: int = 64;
export const MOST_ROOM_TYPES: int = 64;
export const MOST_SEED_LENGTH: int = 1024;
export const MOST_GAMES: int = 1_000_000;
export const MOST_NESTING: int = 32;
/** Of a game's own `data`, in which every value counts one, and so does every character. */
export const MOST_DATA_SIZE: int = 100_000;
