/** What is true of a board only under the rules that it was made for. */
export const OUTDATED_FIELDS = ["generator", "seed", "solution", "rating", "options"];
