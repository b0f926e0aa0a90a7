import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Reading, readLink, writeLink } from "./link.ts";
import { type Desk, type Desks, firstWorkspace, type Tab, type Workspace } from "./workspace.ts";

/** What a tab gets: its desk, and the ways to change it. */
export interface DeskProps<Source = unknown> {
  desk: Desk<Source>;
  /** Changes the source, which ends the game on the old level. */
  edit(source: Source): void;
  /** As `edit`, for a change that throws work away: the browser's Back button undoes it. */
  replace(source: Source): void;
  patch(changes: Partial<Omit<Desk, "source">>): void;
}

export interface Store {
  workspace: Workspace;
  /** The link that was last followed. */
  reading: Reading;
  /** Counts the links and files that have been loaded, after each of which a tab starts afresh. */
  loads: number;
  change(changes: Partial<Workspace>): void;
  load(update: (workspace: Workspace) => Workspace): void;
  desk<Name extends Tab>(tab: Name): DeskProps<Desks[Name]["source"]>;
}

/** Safari refuses more than 100 changes to its history in 10 seconds. */
const WRITE_INTERVAL_MS = 110;

/** Keeps the URL in step with `workspace`. The result makes the next write a new history entry. */
function useLinkWriter(workspace: Workspace, isOpeningDamaged: boolean): () => void {
  // A damaged link stays in the address bar until the first change, and in the history after it.
  const writer = useRef({ spared: isOpeningDamaged && workspace, push: isOpeningDamaged, at: 0 });
  useLayoutEffect(() => {
    const state = writer.current;
    if (workspace === state.spared) return;
    let isLatest = true;
    async function write(): Promise<void> {
      const hash = await writeLink(workspace);
      if (!isLatest || hash === location.hash) return;
      history[state.push ? "pushState" : "replaceState"](null, "", hash);
      state.push = false;
      state.at = Date.now();
    }
    const timer = setTimeout(write, Math.max(0, state.at + WRITE_INTERVAL_MS - Date.now()));
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [workspace]);
  return () => {
    writer.current.push = true;
  };
}

export function useWorkspace(opening: Reading): Store {
  const [workspace, setWorkspace] = useState<Workspace>(() => ({
    ...firstWorkspace(matchMedia("(max-width: 600px)").matches),
    ...opening.workspace,
  }));
  const [reading, setReading] = useState(opening);
  const [loads, setLoads] = useState(0);
  const keepInHistory = useLinkWriter(workspace, opening.isDamaged);

  function start(update: (workspace: Workspace) => Workspace): void {
    setWorkspace(update);
    setLoads((count) => count + 1);
  }

  useEffect(() => {
    async function follow(): Promise<void> {
      const followed = await readLink(location.hash);
      setReading(followed);
      if (!followed.isDamaged) start((old) => ({ ...old, ...followed.workspace }));
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function desk<Name extends Tab>(tab: Name): DeskProps<Desks[Name]["source"]> {
    const patch = (changes: Partial<Desk>): void =>
      setWorkspace((old) => ({ ...old, [tab]: { ...old[tab], ...changes } }));
    const edit = (source: unknown): void =>
      patch({ source, opened: undefined, progress: undefined });
    const replace = (source: unknown): void => {
      keepInHistory();
      edit(source);
    };
    return { desk: workspace[tab], patch, edit: workspace[tab].opened ? replace : edit, replace };
  }

  return {
    workspace,
    reading,
    loads,
    desk,
    change: (changes) => setWorkspace((old) => ({ ...old, ...changes })),
    load(update): void {
      keepInHistory();
      start(update);
    },
  };
}
