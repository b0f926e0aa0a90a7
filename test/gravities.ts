/** Spelt out, so that a mode that went missing from the product would be noticed. */
export const GRAVITIES = [
  "none",
  "down",
  "up",
  "left",
  "right",
  "split-vertical",
  "split-horizontal",
  "merge-vertical",
  "merge-horizontal",
  "shear-horizontal",
  "shear-vertical",
  "split",
  "merge",
];
