import type { Format, Note } from "../../src/formats/index.ts";
import { digest } from "../state/digest.ts";
import type { Language } from "../state/workspace.ts";
import type { Made } from "../work/level.ts";
import { runJob } from "../work/pool.ts";
import { type LevelFile, safeName } from "../work/write-files.ts";
import { Archive } from "./archive.ts";

/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

export function saveFile(name: string, data: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(data);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

async function rasterize(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function blobOf({ data }: LevelFile, type?: string): Promise<Blob> {
  return typeof data === "string" ? new Blob([data], { type }) : rasterize(data.svg);
}

/** Such as `board-daily-1c9e40aa`. The digest keeps two levels of one seed apart. */
export function nameOf({ level, order }: Made): string {
  const kind = level.format === "pathloom-map" ? "map" : "board";
  const stem = order.opened?.name?.replace(/\.\w+$/, "") ?? `${kind}-${level.seed ?? "edited"}`;
  return `${safeName(stem)}-${digest(JSON.stringify(level))}`;
}

/** Files that belong together, such as a Tiled map and its tileset, come as one zip. */
export async function downloadLevel(
  { level }: Made,
  name: string,
  format: Format,
  language: Language,
): Promise<Note[]> {
  const { files, notes } = await runJob("write", { level, name, format: format.name, language });
  if (files.length === 1) {
    saveFile(files[0].name, await blobOf(files[0], format.mediaType));
  } else {
    const archive = new Archive();
    for (const file of files) await archive.add(file.name, await blobOf(file));
    saveFile(`${name}.zip`, archive.finish());
  }
  return notes;
}
