import { createRequire } from "node:module";
import type * as ResvgModule from "@resvg/resvg-js";
import { invalid } from "../exit.ts";

/** resvg is native code, so it is loaded only when a PNG is asked for. */
function loadResvg(): typeof ResvgModule {
  try {
    return createRequire(import.meta.url)("@resvg/resvg-js");
  } catch {
    throw invalid(
      `a PNG needs @resvg/resvg-js, which did not load on ${process.platform} ${process.arch}: install Pathloom again with its optional dependencies, or write svg`,
    );
  }
}

export function rasterize(svg: string): Uint8Array {
  const { Resvg } = loadResvg();
  // Finding the system's fonts takes longer than drawing does.
  const font = { loadSystemFonts: svg.includes("<text") };
  return new Resvg(svg, { font, logLevel: "off" }).render().asPng();
}
