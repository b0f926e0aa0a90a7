import { show } from "../../core/wording.ts";
import type { Level } from "../../formats/level.ts";
import { tell } from "../terminal.ts";
import { folderSink } from "./folder.ts";
import { type Highlight, renderLevel } from "./render.ts";
import { JOINERS, type Sink, singleSink, streamSink } from "./sink.ts";
import type { Target } from "./target.ts";

export function openSink({ layout, path, format }: Target): Sink {
  if (layout === "folder" && path !== undefined) return folderSink(path);
  const joiner = JOINERS[format];
  return layout === "list" && joiner ? streamSink(path, joiner) : singleSink(path);
}

/** Says where levels went. The seed is said too, since a picture does not show it. */
export function announce(path: string | undefined, what: string, seed?: string): void {
  const origin = seed === undefined ? "" : ` (seed ${show(seed)})`;
  if (path !== undefined) tell(`wrote ${what} to ${path}${origin}`);
}

export async function writeOne(level: Level, target: Target, highlight: Highlight): Promise<void> {
  const files = renderLevel(level, target, highlight);
  const sink = openSink(target);
  await sink.add([files]);
  announce(await sink.finish(), level.format.replace("pathloom-", "a "), level.seed);
}
