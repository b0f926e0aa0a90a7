/** Links made by Pathloom 1.0 and 1.1, which held seeds and no levels. */
import { type Desk, type Desks, parseDesk, type Tab } from "../state/desk.ts";
import { isFields, valueAt, withEdit } from "../state/fields.ts";
import type { Timeline } from "../state/timeline.ts";
import type { Migration } from "./migrate.ts";
// A file of its own, which only such a link makes the page fetch.
import MigrationWorker from "./migration-worker.ts?worker";

/** What a link of Pathloom 1.0 means by leaving a tab out. */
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

function migrate(migration: Migration): Promise<Desk> {
  const worker = new MigrationWorker();
  return new Promise<Desk>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Desk>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(migration);
  }).finally(() => worker.terminate());
}

/** Its `progress` is a bare save, on the level that the desk makes. */
export function deskOfVersion1(tab: Tab, given: unknown): Promise<Desk> {
  const held = given ?? UNTOUCHED[tab];
  const save = valueAt(held, ["progress"]);
  const desk = parseDesk(tab, isFields(held) && { ...held, progress: undefined });
  return migrate({ tab, desk: isFields(save) ? { ...desk, progress: { level: "", save } } : desk });
}

export function deskOfVersion2(tab: Tab, desk: Desk): Promise<Desk> {
  return migrate({ tab, desk });
}

/** What 1.1 kept over a reload. Each level takes a worker to migrate, so steps keep only options. */
export async function timelineOfVersion2(tab: Tab, old: Timeline<Desk>): Promise<Timeline<Desk>> {
  const step = (desk: Desk): Desk =>
    isFields(desk.source)
      ? { ...desk, source: withEdit(desk.source, [["generator"], undefined]) }
      : desk;
  const present = await deskOfVersion2(tab, old.present).catch(() => old.present);
  return { past: old.past.map(step), present, future: old.future.map(step) };
}
