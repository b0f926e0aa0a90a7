/** What a face calls. Each function checks the values that it is given, and shares nothing with them. */
export { Game, newGame, restoreGame } from "./game/game.ts";
export { ownBoardFields, savedBoardFields, withBoardFields } from "./game/own-fields.ts";
export { generateBoard } from "./generate.ts";
export { findPath, listMoves } from "./moves.ts";
export { planBoard } from "./options/plan.ts";
export { readBoard } from "./options/stored.ts";
export { reshuffle } from "./reshuffle.ts";
export { checkBoard, solve } from "./solver/solve.ts";
export { rate } from "./tune/rate.ts";
