import { type Desk, orderOf, type Tab } from "../state/desk.ts";
import { runJob } from "../work/pool.ts";

/** Where this release's options do not give the level that a link's moves are on, opens that level. */
export async function withHeldLevel(tab: Tab, desk: Desk): Promise<Desk> {
  const { progress, lastGood = desk } = desk;
  if (progress?.held === undefined || progress.isAside) return desk;
  const made = await runJob("level", { tab, order: orderOf(lastGood) }).catch(() => undefined);
  if (made?.fingerprint === progress.level) return desk;
  return { ...desk, opened: { level: progress.held }, lastGood: undefined };
}
