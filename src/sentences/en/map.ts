export const MAP = {};
