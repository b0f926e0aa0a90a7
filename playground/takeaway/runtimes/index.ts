/** Each runtime is a chunk of its own, which the page loads only when it is downloaded. */
import { Archive } from "../archive.ts";
import type { Target } from "../calls.ts";

export type RuntimeName = Exclude<Target, "typescript">;

interface Runtime {
  fileName: string;
  load(): Promise<Blob>;
}

async function zipped(folder: string, files: Record<string, string>): Promise<Blob> {
  const archive = new Archive();
  for (const [path, text] of Object.entries(files)) {
    await archive.add(path.replace(".", folder), new Blob([text]));
  }
  return archive.finish();
}

export const RUNTIMES: Record<RuntimeName, Runtime> = {
  lua: {
    fileName: "pathloom.lua",
    load: async () => new Blob([(await import("../../../runtimes/pathloom.lua?raw")).default]),
  },
  godot: {
    fileName: "pathloom-godot.zip",
    load: async () => zipped("addons/pathloom", (await import("./godot.ts")).FILES),
  },
  godot3: {
    fileName: "pathloom.gd",
    load: async () => new Blob([(await import("../../../runtimes/pathloom.gd?raw")).default]),
  },
  unity: {
    fileName: "pathloom-unity.zip",
    load: async () => zipped("com.pathloom.levels", (await import("./unity.ts")).FILES),
  },
};
