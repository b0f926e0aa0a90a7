import { existsSync } from "node:fs";
import type { Command } from "commander";
import { OPTIONS } from "../../formats/option-table.ts";
import type { ReadOptions } from "../../formats/read/options.ts";
import { SHAPES } from "../../kernel/board/options/shapes.ts";
import { suggest } from "../../kernel/core/suggest.ts";
import { generateBoard } from "../../library/board/index.ts";
import { addMarkFlags, addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument, surroundingsOf } from "../input/document.ts";
import { invalid } from "../speech.ts";

interface Flags extends GenerateFlags, Pick<ReadOptions, "gravity" | "empty" | "wall"> {
  shape?: string;
}

export function define(command: Command): void {
  command.description("generate Lianliankan boards that can be won");
  addOptionFlags(command, OPTIONS.board);
  addMarkFlags(command.optionsGroup("Reading a --shape file:"));
  addGenerateFlags(command, "board");
  addExamples(command, [
    "board --seed daily-7 --gravity down --out board.svg",
    "board --rows 9 --cols 12 --shape heart --difficulty 0.7",
    "board --shape drawing.txt --count 1000 --out boards.jsonl",
  ]);
  command.action(run);
}

/** A built-in name wins over a file of that name, which `./` can still reach. */
async function findShape(nameOrFile: string, flags: Flags): Promise<string | readonly string[]> {
  if (SHAPES.some((name) => name === nameOrFile)) return nameOrFile;
  if (/^\w*$/.test(nameOrFile) && !existsSync(nameOrFile)) {
    throw invalid("shape-not-found", { got: nameOrFile, advice: suggest(nameOrFile, SHAPES) });
  }
  const { readShape } = await import("../../formats/read/shape.ts");
  const { gravity, empty, wall } = flags;
  const options = { gravity, empty, wall, ...surroundingsOf(nameOrFile) };
  return readDocument(nameOrFile, (bytes) => readShape(bytes, options));
}

async function run(flags: Flags): Promise<void> {
  const options = readOptionFlags(flags, OPTIONS.board);
  if (flags.shape !== undefined) options.shape = await findShape(flags.shape, flags);
  await generate("board", generateBoard, options, flags);
}
