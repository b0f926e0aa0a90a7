import { useLayoutEffect, useRef } from "preact/hooks";
import { readLink, writeLink } from "../link/link.ts";
import { FIRST_DESKS, FIRST_DESKS_ON_A_PHONE, forEachTab } from "../state/desk.ts";
import { begun } from "../state/timeline.ts";
import type { Snapshot, Workspace } from "../state/workspace.ts";
import { useListener } from "../ui/use-listener.ts";
import { recallSession, saveSession } from "./session.ts";

/** Safari refuses more than 100 changes to its history in 10 seconds. */
const WRITE_INTERVAL_MS = 110;

export interface Opening {
  workspace: Workspace;
  isLinkDamaged: boolean;
}

/** What the page starts with: the work that a reload broke off, or the link's, or a first visit's. */
export async function readAddress(): Promise<Opening> {
  const recalled = recallSession();
  if (recalled) return { workspace: recalled, isLinkDamaged: false };
  const snapshot = await readLink(location.hash);
  const isPhone = matchMedia("(max-width: 600px)").matches;
  const desks = snapshot?.desks ?? (isPhone ? FIRST_DESKS_ON_A_PHONE : FIRST_DESKS);
  const workspace: Workspace = {
    view: { tab: "board", ...snapshot?.view },
    timelines: forEachTab((tab) => begun(desks[tab])),
  };
  return { workspace, isLinkDamaged: snapshot === undefined };
}

/** Keeps the address in step with `workspace`, and reports a link that is followed, or damaged. */
export function useAddress(
  workspace: Workspace,
  opening: Opening,
  onFollow: (snapshot: Snapshot | undefined) => void,
): void {
  const address = useRef({ isDamaged: opening.isLinkDamaged, isBeingRead: false, writtenAt: 0 });
  const former = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    const state = address.current;
    function write(): void {
      const hash = writeLink(workspace);
      if (state.isBeingRead || hash === location.hash) return;
      former.current = location.hash;
      // A damaged link stays in the browser's history, where it can be mended.
      history[state.isDamaged ? "pushState" : "replaceState"](null, "", hash);
      state.isDamaged = false;
      state.writtenAt = Date.now();
    }
    const timer = setTimeout(write, Math.max(0, state.writtenAt + WRITE_INTERVAL_MS - Date.now()));
    return () => clearTimeout(timer);
  }, [workspace]);

  useListener("pagehide", () => saveSession(workspace, former.current));
  useListener("hashchange", async ({ newURL }) => {
    address.current.isBeingRead = true;
    const snapshot = await readLink(new URL(newURL).hash);
    Object.assign(address.current, { isBeingRead: false, isDamaged: snapshot === undefined });
    onFollow(snapshot);
  });
}
