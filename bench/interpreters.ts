// The mean time of plain and tuned boards in the interpreters, against another build's runtimes.
import type { BoardOptions } from "pathloom";
import { Driver, listRuntimes } from "../test/conformance/driver.ts";
import type { Request } from "../test/conformance/protocol.ts";
import { mean, rounded, seeds } from "./figures.ts";

/** How many times faster than 1.1 each is to be, over all the rows together. */
const TARGETS: Record<string, number> = { "Lua 5.1": 2, "Godot 4": 2.5, LuaJIT: 1 };
const TURNS = 3;
/** Plain boards have more seeds, so that they take about as long in all as the tuned ones. */
const ROWS: [work: string, seeds: number, options: BoardOptions][] = [
  ["plain 8 × 18", 60, {}],
  ["plain 12 × 12", 40, { rows: 12, cols: 12 }],
  ["difficulty 0.5", 8, { difficulty: 0.5 }],
  ["down, difficulty 0.6", 8, { gravity: "down", difficulty: 0.6 }],
  [
    "ice, walls, win rate",
    6,
    { rows: 12, cols: 7, ice: 6, walls: 4, difficulty: 0.4, minWinRate: 0.5 },
  ],
];

/** Release 1.1 makes these levels only if it is asked for its second generator. */
const REQUESTS: Request[] = ROWS.flatMap(([, count, options]) =>
  seeds(count).map((seed) => ({
    call: "generateBoard",
    input: [{ ...options, seed, generator: 2 }],
    time: true,
  })),
);
const ROW_OF: string[] = ROWS.flatMap(([work, count]) => seeds(count).map(() => work));

/** For each driver, each request's least time over turns that they take in alternation. */
function leastTimes(drivers: Driver[]): number[][] {
  // One more board comes first, during which Godot compiles its scripts.
  const turns = seeds(TURNS).map(() =>
    drivers.map((driver) => driver.times([REQUESTS[0], ...REQUESTS]).slice(1)),
  );
  return drivers.map((_, side) =>
    REQUESTS.map((_, at) => Math.min(...turns.map((turn) => turn[side][at]))),
  );
}

/** @param filter Is tried on a runtime's name. */
export async function measureInterpreters(filter: RegExp, other?: string): Promise<void> {
  if (other === undefined) throw new Error("Name another build with --against.");
  const runtimes = (await listRuntimes()).filter(
    ({ name }) => name in TARGETS && filter.test(name),
  );
  const rows = runtimes.flatMap((runtime) => {
    const drivers = [new Driver(runtime), new Driver(runtime, other)];
    const times = leastTimes(drivers);
    for (const driver of drivers) driver.close();
    return [...new Set(ROW_OF), "all"].map((work) => {
      const [own, theirs] = times.map((all) =>
        mean(all.filter((_, at) => work === "all" || ROW_OF[at] === work)),
      );
      const target = TARGETS[runtime.name];
      return {
        runtime: runtime.name,
        work,
        "mean ms": rounded(own),
        "times faster": rounded(theirs / own),
        ...(work === "all" && { target, met: theirs / own >= target }),
      };
    });
  });
  console.table(rows);
}
