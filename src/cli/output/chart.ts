import { extname, resolve } from "node:path";
import { invalid } from "../speech.ts";
import { note, tell } from "../terminal.ts";
import { openOutlet } from "./outlet.ts";
import { toPng } from "./render.ts";
import type { OutputFlags } from "./target.ts";

/** Opens the chart's file at once, so that a bad path is not found after hours of work. */
export function openChart(path: string, { out }: OutputFlags): (svg: string) => Promise<void> {
  const extension = extname(path).toLowerCase();
  if (extension !== ".svg" && extension !== ".png") {
    throw invalid("chart-extension", { got: path });
  }
  if (out !== undefined && resolve(out) === resolve(path)) {
    throw invalid("chart-is-out");
  }
  const outlet = openOutlet(path);
  return async (svg) => {
    await outlet.write(extension === ".png" ? await toPng(svg, note) : svg);
    await outlet.commit();
    tell("wrote-chart", { path });
  };
}
