/** The words of the Campaigns tab. */
import { counted } from "./counted.ts";

const CHANGES: Record<string, string> = {
  seed: "its own seed",
  board: "options",
  map: "options",
  file: "made by hand",
  data: "data",
};

export const CAMPAIGN = {
  campaign: {
    file: "Campaign file",
    examples: { sampler: "Sampler", arcade: "Arcade", mobile: "Mobile" },
    curve: "Measured curve",
    measures: { effort: "Effort", winRate: "Careless wins", choices: "Legal pairs" },
    progress: (done: number, total: number): string =>
      `${done} of ${total} measured. Click a level to play it. Each stage counts its levels from 0.`,
    failed: (count: number): string => `${count} of them could not be made.`,
    sampled: (samples: number, size: number): string =>
      `The curve is a sample: ${samples} of the ${size} levels.`,
    place: (stage: string, level: number): string => `${stage}, level ${level}`,
    levelNumber: (level: string): string => `Level ${level}`,
    stage: "Stage",
    level: "Level",
    previous: "Previous level",
    next: "Next level",
    reroll: "Reroll",
    rerollHint: "Gives this level a new seed. No other level changes.",
    put: (level: number): string => `Use it as level ${level}`,
    wasPut: (stage: string, level: number): string =>
      `It is level ${level} of ${stage}. No other level has changed.`,
    pin: "Pin",
    pinHint: "Keeps this level as it is while its stage changes.",
  },
  stage: {
    list: "Stages",
    add: "Add a stage",
    earlier: "Move the stage earlier",
    later: "Move the stage later",
    remove: "Remove the stage",
    mendFile: "Mend the campaign file first: the form cannot read it.",
    lastGoodShown:
      "The campaign file cannot be read, so the form shows the last one that gave a level.",
    kinds: { board: "Boards", map: "Maps", files: "Files" },
    /** The names of new stages. */
    stems: { board: "boards", map: "maps", files: "by-hand" },
    count: {
      board: (count: number): string => counted(count, "board"),
      map: (count: number): string => counted(count, "map"),
      files: (count: number): string => `${count} by hand`,
    },
    title: (name: string): string => `Stage: ${name}`,
    name: "Name",
    nameHint: "It is part of each level's seed, so another name gives other levels.",
    holds: "Holds",
    levels: "Levels",
    file: (number: number): string => `File ${number}`,
    filesNote: "Levels made by hand. Drop their files on the page, and choose them here.",
    asInFile: "As in the file",
    answers: { true: "Yes", false: "No" },
    rulesFrom: "Rules from",
    noFile: "(no file)",
    options: { board: "Board options", map: "Map options" },
    varying: "From level to level",
    varyingNote:
      "A ramp runs evenly from the first level to the last. A cycle takes its values in turn.",
    vary: "Vary",
    anOption: "an option…",
    whole: "All of them",
    way: "how it is given",
    ways: { plain: "Fixed", ramp: "Ramp", cycle: "Cycle", timer: "Timer", file: "File" },
    ramp: { from: "first level", to: "last level", step: "step" },
    turn: (number: number): string => `Turn ${number}`,
    addTurn: "Add a turn",
    timer: {
      base: "Base",
      perLook: "Per look",
      note: "Seconds: the base, and so much for each look that a model player needs to clear the board.",
    },
    data: "Timers and data",
    dataNote: "Values for your game, such as coins, which each level carries.",
    newData: "New value",
    addTimer: "Add a timer",
    overrides: "Single levels",
    onlyLevel: (level: number): string => `Change only level ${level}`,
    pinned: "pinned",
    ownSeed: "Its own seed",
    removeOverride: "Follow the stage again",
    changed: (keys: readonly string[]): string => keys.map((key) => CHANGES[key] ?? key).join(", "),
  },
  files: {
    title: "Its files",
    add: "Add files",
    note: "Drop or add the files that the stages name. If two share a name, drop their folder.",
    unused: "not used",
    added: (names: string): string => `The campaign has taken ${names}.`,
    tooMuch: (names: string, most: number): string =>
      `${names} was not added: the page holds ${most} bytes of a campaign's files. Use the command for more.`,
  },
  pack: {
    title: "The whole pack",
    note: "A zip of every level, the chart, and the campaign with its files.",
    format: "Format",
    download: "Download the pack",
    cancel: "Cancel",
    progress: (done: number, total: number): string => `${done} of ${total} levels made.`,
    incomplete: (count: number): string =>
      `The pack is incomplete: ${count} of its levels could not be made. This is the first:`,
    incompleteSuffix: "incomplete",
    tooManyFiles: (most: number): string =>
      `A zip holds at most ${most} files. Choose jsonl, which is one file, or use the command.`,
  },
};
