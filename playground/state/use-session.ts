import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Reading, readLink, writeLink } from "./link.ts";
import { type Desk, type Desks, firstSession, type Session, type Tab } from "./session.ts";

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
  session: Session;
  /** The link that was last followed. */
  reading: Reading;
  /** Counts the links and files that have been loaded, after each of which a tab starts afresh. */
  loads: number;
  change(changes: Partial<Session>): void;
  load(update: (session: Session) => Session): void;
  desk<Name extends Tab>(tab: Name): DeskProps<Desks[Name]["source"]>;
}

/** Safari refuses more than 100 changes to its history in 10 seconds. */
const WRITE_INTERVAL_MS = 110;

/** Keeps the URL in step with `session`. The result makes the next write a new history entry. */
function useLinkWriter(session: Session, isOpeningDamaged: boolean): () => void {
  // A damaged link stays in the address bar until the first change, and in the history after it.
  const writer = useRef({ spared: isOpeningDamaged && session, push: isOpeningDamaged, at: 0 });
  useLayoutEffect(() => {
    const state = writer.current;
    if (session === state.spared) return;
    let isLatest = true;
    async function write(): Promise<void> {
      const hash = await writeLink(session);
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
  }, [session]);
  return () => {
    writer.current.push = true;
  };
}

export function useSession(opening: Reading): Store {
  const [session, setSession] = useState<Session>(() => ({
    ...firstSession(matchMedia("(max-width: 600px)").matches),
    ...opening.session,
  }));
  const [reading, setReading] = useState(opening);
  const [loads, setLoads] = useState(0);
  const keepInHistory = useLinkWriter(session, opening.isDamaged);

  function start(update: (session: Session) => Session): void {
    setSession(update);
    setLoads((count) => count + 1);
  }

  useEffect(() => {
    async function follow(): Promise<void> {
      const followed = await readLink(location.hash);
      setReading(followed);
      if (!followed.isDamaged) start((old) => ({ ...old, ...followed.session }));
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function desk<Name extends Tab>(tab: Name): DeskProps<Desks[Name]["source"]> {
    const patch = (changes: Partial<Desk>): void =>
      setSession((old) => ({ ...old, [tab]: { ...old[tab], ...changes } }));
    const edit = (source: unknown): void =>
      patch({ source, opened: undefined, progress: undefined });
    const replace = (source: unknown): void => {
      keepInHistory();
      edit(source);
    };
    return { desk: session[tab], patch, edit: session[tab].opened ? replace : edit, replace };
  }

  return {
    session,
    reading,
    loads,
    desk,
    change: (changes) => setSession((old) => ({ ...old, ...changes })),
    load(update): void {
      keepInHistory();
      start(update);
    },
  };
}
