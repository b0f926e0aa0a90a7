import { isMap, type Level } from "../../formats/level.ts";
import type { Phrase } from "../../library/error.ts";
import { phrase } from "../speech.ts";
import { note, tell } from "../terminal.ts";
import { folderSink } from "./folder.ts";
import { JOINERS } from "./joiners.ts";
import { type Highlight, renderLevel } from "./render.ts";
import { type Sink, singleSink, streamSink } from "./sink.ts";
import { Gauge } from "./size.ts";
import type { Target } from "./target.ts";

function sinkFor(target: Target): Sink {
  const { layout, path, format } = target;
  if (layout === "folder" && path !== undefined) return folderSink(path, target);
  const joiner = JOINERS[format];
  return layout === "list" && joiner ? streamSink(path, joiner) : singleSink(path);
}

export function openSink(target: Target): Sink {
  const sink = sinkFor(target);
  const gauge = new Gauge(target);
  return {
    add(levels) {
      for (const [{ data }] of levels) gauge.add(data);
      return sink.add(levels);
    },
    async finish(mark) {
      const path = await sink.finish(mark);
      if (gauge.excess !== undefined) note(gauge.excess);
      return path;
    },
  };
}

/** Says where levels went. The seed is said too, since a picture does not show it. */
export function announce(path: string | undefined, what: Phrase, seed?: string): void {
  if (path !== undefined) tell(seed === undefined ? "wrote" : "wrote-seeded", { what, path, seed });
}

export function announceOne(path: string | undefined, level: Level): void {
  announce(path, phrase(isMap(level) ? "one-map" : "one-board"), level.seed);
}

export async function writeOne(level: Level, target: Target, highlight: Highlight): Promise<void> {
  const { files, notes } = await renderLevel(level, target, highlight);
  notes.forEach(note);
  const sink = openSink(target);
  await sink.add([files]);
  announceOne(await sink.finish(), level);
}
