/** The words of projects, and of files that are dropped. */
export const PROJECTS = {
  projects: {
    title: "Projects",
    button: (name: string): string => `Projects: ${name}`,
    name: "This project's name",
    names: { first: "My levels", fresh: "New project", link: "From a link" },
    note: "A project holds all four tabs. Each change is saved in this browser, on this device. Export it to keep a copy, or to move it to another.",
    others: "Other projects",
    create: "New project",
    import: "Import",
    export: "Export",
    delete: "Delete",
    close: "Close",
    confirmDelete: (name: string): string => `Delete “${name}”? This cannot be undone.`,
    followed: "The link has opened as a project of its own. Your own work is under Projects.",
    copied: (name: string): string =>
      `Another browser tab has changed this project. Both are kept: this one is saved as “${name}”.`,
    damaged: "The project cannot be read. It is damaged, deleted, or from a later Pathloom.",
    notStored:
      "Your work is not being saved: the browser's storage is full or blocked. Export the project before you close this tab.",
  },
  drops: {
    empty: "The folder holds no files.",
    left: (count: number): string =>
      `${count} other ${count === 1 ? "file was" : "files were"} left unopened.`,
    asWords: (couples: number): string => `It is a word list of ${couples} pairs.`,
    tooMuch: (most: number): string =>
      `The page holds ${most} bytes of a campaign's files. Use the command for more.`,
    mend: "Mend it here",
    text: "The file's text",
    openMended: "Open it",
  },
};
