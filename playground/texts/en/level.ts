/** The words round a level of any tab: where it is from, its play, and its downloads. */
export const LEVEL = {
  old: {
    mark: "Old",
    meaning: "What is marked Old comes from earlier options, and so do its downloads.",
    prefix: "old",
  },
  opened: {
    ofFile: {
      title: "Level from a file",
      note: "Your own options are kept, and come back when you close the file.",
      close: "Close the file",
    },
    ofLink: {
      title: "Level from a link",
      note: "Another release of Pathloom made it, and it is kept as it was. Here its seed gives another.",
      close: "Close the level",
    },
    link: "a link",
    from: (name: string): string => `From ${name}`,
    recorded: "The options that it records",
    levelDiffers: "Its options do not make this very level, so what differs will be lost.",
    replaces: (works: string): string => `They will replace ${works}.`,
    goOn: "Go on? Undo brings everything back.",
    adopt: "Edit its options",
  },
  play: {
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
  },
  data: {
    title: "The game's data",
    note: "Pathloom carries it and never reads it. The command and the call leave it out.",
  },
  /** The names of the formats, where they are words. */
  formats: {} as Record<string, string>,
  takeaway: {
    title: "Take it away",
    download: (format: string): string => `Download ${format}`,
    command: "Command",
    language: "Language of the call",
    runtimes: {
      lua: "The runtime. Put it beside your main.lua.",
      godot: "The runtime for Godot 4. Unzip it into your project.",
      godot3: "The runtime for Godot 3. Put it in your project.",
      unity: "The runtime. Unzip it into Unity's Packages, or any .NET project.",
    },
    notLoaded: "The runtime could not be loaded. Reload the page, and try again.",
    copy: (what: string): string => `Copy: ${what}`,
  },
};
