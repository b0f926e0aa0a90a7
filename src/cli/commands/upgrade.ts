import type { Command } from "commander";
import { addExamples } from "../help.ts";

export function define(command: Command): void {
  command
    .description("keep the levels that a campaign, rules or options gave in release 1")
    .argument("<file>", "the campaign, rules or options")
    .requiredOption("-o, --out <folder>", "where to write it, with the files that it needs");
  addExamples(command, ["upgrade campaign.yaml --out upgraded/"]);
  // Loaded on demand, so that help does not load the readers.
  command.action(async (file: string, flags: { out: string }) =>
    (await import("../upgrade.ts")).upgradeFile(file, flags),
  );
}
