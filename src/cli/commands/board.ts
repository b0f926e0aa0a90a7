import { existsSync } from "node:fs";
import type { Command } from "commander";
import { SHAPES } from "../../board/shapes.ts";
import { show, suggest } from "../../core/wording.ts";
import { OPTIONS } from "../../formats/option-table.ts";
import { generateBoard } from "../../library/board/index.ts";
import { invalid } from "../exit.ts";
import { addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument } from "../input/document.ts";

interface Flags extends GenerateFlags {
  shape?: string;
}

export function define(command: Command): void {
  command.description("generate Lianliankan boards that can be won");
  addOptionFlags(command, OPTIONS.board);
  addGenerateFlags(command, "board");
  addExamples(command, [
    "board --seed daily-7 --gravity down --out board.svg",
    "board --rows 9 --cols 12 --shape heart --difficulty 0.7",
    "board --shape drawing.txt --count 1000 --out boards.jsonl",
  ]);
  command.action(run);
}

/** A built-in name wins over a file of that name, which `./` can still reach. */
async function findShape(nameOrFile: string): Promise<string | readonly string[]> {
  if (SHAPES.some((name) => name === nameOrFile)) return nameOrFile;
  if (/^\w*$/.test(nameOrFile) && !existsSync(nameOrFile)) {
    throw invalid(
      `--shape ${show(nameOrFile)} is neither a file nor a built-in shape: ${suggest(nameOrFile, SHAPES)}`,
    );
  }
  const { readShape } = await import("../../formats/read/shape.ts");
  return readDocument(nameOrFile, readShape);
}

async function run(flags: Flags): Promise<void> {
  const options = readOptionFlags(flags, OPTIONS.board);
  if (flags.shape !== undefined) options.shape = await findShape(flags.shape);
  await generate("board", generateBoard, options, flags);
}
