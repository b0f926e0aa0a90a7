/** The words of the text editor. */
export const EDITOR = {
  noSeed: (seed: string): string =>
    `It names no seed, so the page uses ${seed}, and adds that line to the download.`,
  keyboard:
    "Names are offered as you type, or by Ctrl+Space. Tab indents; Esc and then Tab leaves.",
  completions: "Suggestions",
  notLoaded: "The editor could not be loaded. Reload the page, and try again.",
  /** Beside the keys that are offered, for those that are no option of a level. */
  keys: {} as Record<string, string>,
};
