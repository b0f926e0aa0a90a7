/** Stands in for a seed that is left blank, so that a link always shows the same level. */
export const USUAL_SEED = "pathloom";
