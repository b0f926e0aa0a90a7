import type { Format, Level } from "../../src/formats/index.ts";
import { runJob } from "../work/pool.ts";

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

export async function downloadLevel(level: Level, format: Format): Promise<void> {
  for (const { name, data } of await runJob("write", { level, format: format.name })) {
    const isText = typeof data === "string";
    saveFile(
      name,
      isText ? new Blob([data], { type: format.mediaType }) : await rasterize(data.svg),
    );
  }
}
