/** Links made by Pathloom 1.0, which open the same level and position for good. */
import { runJob } from "../work/pool.ts";
import { type Desk, type Desks, orderOf, parseDesk, TABS, type Tab } from "./desk.ts";
import { isFields, valueAt } from "./fields.ts";

/** What such a link means by leaving a tab out. */
const UNTOUCHED: Desks = {
  board: { source: { seed: "pathloom" } },
  map: { source: "seed: pathloom\npreset: balanced\nlayout:\n  orientation: right\n" },
  spire: { source: { seed: "AGCK93XT", layout: { orientation: "right" } } },
  campaign: {
    source: `seed: spring
stages:
  - name: intro
    levels: 10
    board:
      rows: 4
      cols: { from: 6, to: 10, step: 2 }
      difficulty: { from: 0, to: 0.6 }
  - name: tides
    levels: 20
    board:
      rows: 7
      cols: 12
      gravity: { cycle: [down, merge] }
      difficulty: { from: 0.3, to: 1 }
  - name: finale
    levels: 2
    map: { preset: balanced }
`,
  },
};

/** Its `progress` is a bare save, on the level that the desk makes. */
async function upgraded(tab: Tab, held: unknown): Promise<Desk> {
  const desk = parseDesk(tab, isFields(held) && { ...held, progress: undefined });
  const save = valueAt(held, ["progress"]);
  if (!isFields(save)) return desk;
  // The tab itself explains a level that cannot be made.
  const made = await runJob("level", { tab, order: orderOf(desk) }).catch(() => undefined);
  return made ? { ...desk, progress: { level: made.fingerprint, save } } : desk;
}

export async function desksOfVersion1(held: unknown): Promise<Record<Tab, Desk>> {
  const desks: Record<Tab, Desk> = { ...UNTOUCHED };
  for (const tab of TABS) desks[tab] = await upgraded(tab, valueAt(held, [tab]) ?? desks[tab]);
  return desks;
}
