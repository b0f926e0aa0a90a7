export const FORMATS = {};
