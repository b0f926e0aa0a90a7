export const BOARD = {};
