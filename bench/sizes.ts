// Times every public call in each runtime, from the smallest level to the limits. A cell is the best
// of a few calls, which is enough to show a cliff.
import { Driver, listRuntimes } from "../test/conformance/driver.ts";
import type { Request, Runtime } from "../test/conformance/protocol.ts";
import { rounded } from "./figures.ts";
import { SUBJECTS } from "./sized-calls.ts";

const RUNTIMES = ["Node", "Mono", "LuaJIT", "Lua 5.1", "Godot 4"];
/** The protocol offers these only in JavaScript. */
const LIBRARY_ONLY = ["checkBoard", "listMoves", "findPath", "reshuffle", "checkMap"];
const MOST_CALLS = 5;
const REPEAT_MS = 100;
/** A call is left out where Node's time foretells more than this. */
const MOST_MS = 10_000;

interface Cell {
  row: string;
  size: string;
  request: Request;
  /** What Node took at a first try, for the call and for opening its game or run. */
  first: number;
  opening: number;
}

function probe(node: Runtime, asked: Omit<Cell, "first" | "opening">[]): Cell[] {
  const driver = new Driver(node);
  // The smallest come first, and are asked twice, as a cold compiler would foretell too much.
  const warming = asked.filter(({ size }) => size === asked[0].size);
  const requests = [...warming, ...asked].map(({ request }) => request);
  const firsts = driver.times(requests).slice(warming.length);
  const opened = asked.filter(({ request }) => request.steps !== undefined);
  const openings = driver.times(opened.map(({ request }) => ({ ...request, steps: undefined })));
  driver.close();
  return asked.map((cell, at) => ({
    ...cell,
    first: firsts[at],
    opening: openings[opened.indexOf(cell)] ?? 0,
  }));
}

/** The cells' milliseconds, by row and size. */
function timeCells(runtime: Runtime, cells: Cell[]): object {
  const isNode = runtime.name === "Node";
  const callsOf = ({ first, opening }: Cell): number => {
    const ms = (first + opening) * runtime.slowdown;
    return ms > (isNode ? REPEAT_MS : MOST_MS)
      ? 0
      : Math.min(MOST_CALLS, Math.ceil(REPEAT_MS / ms));
  };
  const offered = cells.filter(({ request }) => isNode || !LIBRARY_ONLY.includes(request.call));
  const requests = offered.flatMap((cell) => Array(callsOf(cell)).fill(cell.request));
  const driver = new Driver(runtime);
  const answers = requests.length > 0 ? driver.ask(requests) : [];
  driver.close();
  const table: Record<string, Record<string, number | string>> = {};
  for (const cell of offered) {
    const times = answers.splice(0, callsOf(cell)).map(({ ms }) => ms ?? Number.NaN);
    if (isNode) times.push(cell.first);
    table[cell.row] ??= {};
    table[cell.row][cell.size] = times.length > 0 ? rounded(Math.min(...times)) : "not run";
  }
  return table;
}

/** @param filter Is tried on a runtime's name and a row's, as in "LuaJIT down: hint". */
export async function measureSizes(filter: RegExp): Promise<void> {
  const runtimes = (await listRuntimes()).filter(({ name }) => RUNTIMES.includes(name));
  const [node] = runtimes.filter(({ name }) => name === "Node");
  for (const { name, sizes, calls } of SUBJECTS) {
    const isChosen = (runtime: Runtime, row: string): boolean =>
      filter.test(`${runtime.name} ${name}: ${row}`);
    const rows = calls.filter((row) => runtimes.some((runtime) => isChosen(runtime, row)));
    if (rows.length === 0) continue;
    const asked = Object.entries(sizes).flatMap(([size, prepare]) => {
      const ask = prepare();
      return rows.map((row) => ({ row, size, request: { ...ask(row), time: true } }));
    });
    const cells = probe(node, asked);
    for (const runtime of runtimes) {
      const chosen = cells.filter(({ row }) => isChosen(runtime, row));
      if (chosen.length === 0) continue;
      console.log(`${runtime.name} ${name}, in ms`);
      console.table(timeCells(runtime, chosen));
    }
  }
}
