/** How several documents share one file. `between` and `close` stand for a document's newline. */
export interface Joiner {
  open: string;
  between: string;
  close: string;
  /** Takes the place of `between` after each `GROUP` levels. */
  betweenGroups?: string;
}

export const GROUP = 1000;

// Lua limits the constants of one function, so each level has its own, and so has each group.
const LUA_OPEN = `-- A Pathloom pack: a list of levels, counted from 1.
local levels = {}
local function add(level) levels[#levels + 1] = level() end
local function group(add_levels) add_levels() end

group(function()
add(function()
`;

export const LINES: Joiner = { open: "", between: "\n", close: "\n" };
export const JSON_LIST: Joiner = { open: "[\n", between: ",\n", close: "\n]\n" };

export const JOINERS: Readonly<Record<string, Joiner | undefined>> = {
  text: { open: "", between: "\n\n", close: "\n" },
  json: JSON_LIST,
  jsonl: LINES,
  lua: {
    open: LUA_OPEN,
    between: "\nend)\nadd(function()\n",
    betweenGroups: "\nend)\nend)\ngroup(function()\nadd(function()\n",
    close: "\nend)\nend)\n\nreturn levels\n",
  },
};
