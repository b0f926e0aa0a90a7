/** The words of the level editors, and of the text editor. */
import { counted } from "./counted.ts";

export const EDIT = {
  edit: {
    name: "Level editor",
    start: "Edit",
    done: "Play it",
    card: {
      title: "Level edited by hand",
      note: "Options do not change it. They are kept, and come back when you discard it.",
      close: "Discard it",
    },
    thisLevel: "This level",
    addToCampaign: "Add to the campaign",
    added: (stage: string): string => `It is the campaign's last stage, ${stage}.`,
    mendCampaign: "Mend the campaign's file first: its stages cannot be read.",
    verdicts: {
      checking: "Not yet known: checking…",
      solvable: "It can be won.",
      undecided: "It is not known whether it can be won.",
      unsolvable: (cause: string): string => `It cannot be won: ${cause}.`,
      everyOrderFails: "every order of moves comes to a dead end",
      sound: "It keeps all of its rules.",
      broken: (count: number): string => `It has ${counted(count, "problem")}.`,
    },
    more: (count: number): string => `…and ${count} more.`,
    tool: "Tool",
    picture: "Picture",
    boardTools: {
      swap: ["Swap", "Pick two cells to exchange all that is on them."],
      tile: ["Tile", "Choose a picture, then click or drag to set it."],
      erase: ["Erase", "Click or drag to empty cells."],
      wall: ["Wall", "Click or drag to build walls, which no path crosses."],
      ice: ["Ice", "Click or drag to freeze tiles. Each thaws when a tile beside it goes."],
      stack: ["Stack", "Choose a picture, then click a tile to put it beneath."],
      plain: ["Plain", "Click or drag to take away ice, and tiles that lie beneath."],
      arrow: ["Gravity", "Choose a way, then click or drag."],
    },
    arrows: { "^": "↑ Up", v: "↓ Down", "<": "← Left", ">": "→ Right", ".": "Still" },
    firstSlideOnly: "This gravity slides in several ways in turn. Arrows keep only the first.",
    mend: "Mend",
    mended: (cells: number): string => `Mended by changing ${counted(cells, "cell")}.`,
    selecting: "Pick a node to change it. Drag it, or use the arrow keys, to move it.",
    linking: "Pick a node on the next floor up or down, to add or remove that link.",
    node: (id: number, floor: number, room: string): string =>
      `Node ${id}, floor ${floor}: ${room}`,
    room: "Room",
    encounter: "Encounter",
    link: "Links",
    addNode: "Add a node beside it",
    removeNode: "Remove the node",
  },
  editor: {
    noSeed: (seed: string): string =>
      `It names no seed, so the page uses ${seed}, and adds that line to the download.`,
    keyboard:
      "Names are offered as you type, or by Ctrl+Space. Tab indents; Esc and then Tab leaves.",
    completions: "Suggestions",
    notLoaded: "The editor could not be loaded. Reload the page, and try again.",
    /** Beside the keys that are offered, for those that are no option of a level. */
    keys: {} as Record<string, string>,
  },
};
