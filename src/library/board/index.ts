export { type ErrorCode, type FieldPath, PathloomError } from "../error.ts";
export type { GameData, Problem, Seed } from "../types.ts";
export { BoardGame } from "./board-game.ts";
export {
  checkBoard,
  findPath,
  generateBoard,
  listMoves,
  rate,
  reshuffle,
  solve,
} from "./functions.ts";
export type * from "./game-types.ts";
export type * from "./types.ts";
