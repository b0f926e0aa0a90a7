/** The chart and the table, which a run writes beside its main output. */
import { extname, resolve } from "node:path";
import { invalid } from "../speech.ts";
import { note, tell } from "../terminal.ts";
import { type Outlet, openOutlet } from "./outlet.ts";
import { toPng } from "./render.ts";
import type { OutputFlags } from "./target.ts";

const EXTENSIONS = { chart: [".svg", ".png"], table: [".csv"] };

/** Opens the file at once, so that a bad path is not found after hours of work. */
export function openBeside(what: "chart" | "table", path: string, { out }: OutputFlags): Outlet {
  if (!EXTENSIONS[what].includes(extname(path).toLowerCase())) {
    throw invalid(`${what}-extension`, { got: path });
  }
  if (out !== undefined && resolve(out) === resolve(path)) throw invalid(`${what}-is-out`);
  return openOutlet(path);
}

export function openChart(path: string, flags: OutputFlags): (svg: string) => Promise<void> {
  const outlet = openBeside("chart", path, flags);
  return async (svg) => {
    await outlet.write(/\.png$/i.test(path) ? await toPng(svg, note) : svg);
    await outlet.commit();
    tell("wrote-chart", { path });
  };
}
