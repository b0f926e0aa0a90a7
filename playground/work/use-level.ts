import { useMemo } from "preact/hooks";
import type { Desk } from "../state/workspace.ts";
import type { LevelRequest, Made } from "./level.ts";
import { type Job, useJob } from "./use-job.ts";

/** The level of a desk: the one from a file, if one is open, or else the one that is asked for. */
export function useLevel({ opened }: Desk, request: LevelRequest): Job<Made> {
  const json = JSON.stringify(request);
  const input = useMemo(
    (): LevelRequest => (opened ? { type: "opened", level: opened.level } : JSON.parse(json)),
    [opened, json],
  );
  return useJob("level", input);
}
