import { useEffect, useState } from "preact/hooks";
import { useNotify } from "../ui/notice.tsx";
import type { Fields } from "./workspace.ts";

/** What a player has done on a level, as the link holds it. */
export interface Progress {
  saved: Fields | undefined;
  keep(saved: Fields | undefined): void;
}

/** A game or a run, resumed from the link if it can be and otherwise begun afresh. */
export function useResumed<Play>(
  { saved }: Progress,
  begin: () => Play,
  resume: (saved: Fields) => Play,
): [Play, (play: Play) => void] {
  const notify = useNotify();
  const [state, setState] = useState(() => {
    try {
      return { play: saved === undefined ? begin() : resume(saved), isDamaged: false };
    } catch {
      return { play: begin(), isDamaged: true };
    }
  });
  useEffect(() => {
    if (state.isDamaged) notify({ isError: true, text: (t) => t.notices.damagedProgress });
  }, [state.isDamaged, notify]);
  return [state.play, (play) => setState({ play, isDamaged: false })];
}
