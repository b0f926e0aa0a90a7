export const CLI = {};
