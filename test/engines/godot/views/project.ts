import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { findProgram } from "../../programs.ts";
import { type Engine, GODOT_4 } from "../engines.ts";

/** Godot in a small window on a screen of its own. */
export const ON_SCREEN: Engine = {
  ...GODOT_4,
  program: "xvfb-run",
  flags: ["-a", findProgram("godot4"), "--rendering-driver", "opengl3", "--audio-driver", "Dummy"],
};

/** Xvfb's driver has none, and Godot says so. */
export const NO_V_SYNC = /V-Sync/;

/** Importing a project takes seconds, so the tests of one file share a folder. */
export function sharedFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "pathloom-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
