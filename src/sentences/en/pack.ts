export const PACK = {};
