import { useLayoutEffect, useRef } from "preact/hooks";
import { writeLink } from "../link/link.ts";
import { useListener } from "../ui/use-listener.ts";
import { DAMAGED_LINK, type Opening } from "./opening.ts";

/** Safari refuses more than 100 changes to its history in 10 seconds. */
const WRITE_INTERVAL_MS = 110;

/**
 * Keeps the address a link to the open tab. The project is named only in the browser's history.
 *
 * @param follow Opens an address that the user has gone to, and tells whether it was whole.
 */
export function useAddress(
  { slot: { id }, workspace, notice }: Opening,
  follow: () => Promise<boolean>,
): void {
  const address = useRef({ isDamaged: notice === DAMAGED_LINK, isBeingRead: false, writtenAt: 0 });

  useLayoutEffect(() => {
    const state = address.current;
    const isOfProject = history.state?.project === id;
    function write(): void {
      const hash = writeLink(workspace);
      if (state.isBeingRead || (isOfProject && hash === location.hash)) return;
      // A damaged link stays in the browser's history, where it can be mended.
      history[state.isDamaged ? "pushState" : "replaceState"]({ project: id }, "", hash);
      state.isDamaged = false;
      state.writtenAt = Date.now();
    }
    const wait = isOfProject ? state.writtenAt + WRITE_INTERVAL_MS - Date.now() : 0;
    const timer = setTimeout(write, Math.max(0, wait));
    return () => clearTimeout(timer);
  }, [workspace, id]);

  useListener("hashchange", async () => {
    address.current.isBeingRead = true;
    const isWhole = await follow();
    Object.assign(address.current, { isBeingRead: false, isDamaged: !isWhole });
  });
}
