import { existsSync } from "node:fs";
import type { Command } from "commander";
import { isRecord } from "../../formats/fields.ts";
import { OPTIONS } from "../../formats/option-table.ts";
import type { ReadOptions } from "../../formats/read/options.ts";
import { SHAPES } from "../../kernel/board/options/shapes.ts";
import { suggest } from "../../kernel/core/suggest.ts";
import { generateBoard } from "../../library/board/index.ts";
import type { Board, BoardOptions } from "../../library/board/types.ts";
import type { WordListOptions } from "../../library/pack/word-list.ts";
import { addMarkFlags, addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument, refuseStandardInputTwice, surroundingsOf } from "../input/document.ts";
import {
  addPartnerFlags,
  findCouples,
  noteLeftOut,
  noteLeftOutOfBatch,
  sizeFor,
} from "../partners.ts";
import { invalid } from "../speech.ts";

interface Flags
  extends GenerateFlags,
    WordListOptions,
    Pick<ReadOptions, "gravity" | "empty" | "wall"> {
  shape?: string;
  partners?: boolean | string;
  options?: string;
}

export function define(command: Command): void {
  command.description("generate Lianliankan boards that can be won");
  addOptionFlags(command, OPTIONS.board);
  command.option("--options <file>", "options as a JSON object, which flags override");
  addMarkFlags(command.optionsGroup("Reading a --shape file:"));
  addPartnerFlags(command);
  addGenerateFlags(command, "board");
  addExamples(command, [
    "board --seed daily-7 --gravity down --out board.svg",
    "board --rows 9 --cols 12 --shape heart --difficulty 0.7",
    "board --shape drawing.txt --count 1000 --out boards.jsonl",
    "board --walls 8 --ice 12 --stacks 20 --gravity-sequence down,left --out board.png",
    "board --partners words.csv --out sheet.svg",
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
  const { gravity, empty, wall, encoding } = flags;
  const options = { gravity, empty, wall, encoding, ...surroundingsOf(nameOrFile) };
  return readDocument(nameOrFile, (bytes) => readShape(bytes, options));
}

async function findOptions(file: string): Promise<object> {
  const { decode } = await import("../../formats/read/decode.ts");
  const { parseJson } = await import("../../formats/read/json.ts");
  return readDocument(file, (bytes) => {
    const options = parseJson(decode(bytes));
    if (isRecord(options)) return options;
    throw invalid("options-not-object");
  });
}

async function run(flags: Flags): Promise<void> {
  const { shape, partners } = flags;
  refuseStandardInputTwice([shape, partners, flags.options]);
  const base = flags.options === undefined ? {} : await findOptions(flags.options);
  const options = readOptionFlags(flags, OPTIONS.board, base);
  if (shape !== undefined) options.shape = await findShape(shape, flags);
  if (typeof partners !== "string") return generate("board", generateBoard, options, flags);

  const couples = await findCouples(partners, flags);
  const worded = { ...options, ...sizeFor(couples, options), partners: couples };
  if (flags.count !== undefined) noteLeftOutOfBatch(couples, worded);
  const make = (given: BoardOptions): Board => {
    const board = generateBoard(given);
    noteLeftOut(couples, board);
    return board;
  };
  await generate("board", make, worded, flags);
}
