import { existsSync } from "node:fs";
import type { Command } from "commander";
import { isRecord } from "../../formats/fields.ts";
import { OPTIONS } from "../../formats/option-table.ts";
import type { ReadOptions } from "../../formats/read/options.ts";
import type { Drawn } from "../../formats/read/shape.ts";
import { SHAPES } from "../../kernel/board/options/shapes.ts";
import { suggest } from "../../kernel/core/suggest.ts";
import { generateBoard } from "../../library/board/index.ts";
import type { Board, BoardOptions } from "../../library/board/types.ts";
import type { WordListOptions } from "../../library/pack/word-list.ts";
import { addMarkFlags, addOptionFlags, readOptionFlags } from "../flags.ts";
import { addGenerateFlags, type GenerateFlags, generate } from "../generate.ts";
import { addExamples } from "../help.ts";
import { readDocument, refuseStandardInputTwice, surroundingsOf } from "../input/document.ts";
import { addPartnerFlags, findCouples } from "../input/partners.ts";
import { invalid } from "../speech.ts";
import { noteLeftOut, noteLeftOutOfBatch, sizeFor } from "../worksheet.ts";

interface Flags
  extends GenerateFlags,
    WordListOptions,
    Partial<Record<Drawn, string | number>>,
    Pick<ReadOptions, "gravity" | "empty" | "wall"> {
  partners?: boolean | string;
  options?: string;
}

const DRAWN: readonly Drawn[] = ["shape", "ice", "stacks", "gravityMap"];

export function define(command: Command): void {
  command.description("generate Lianliankan boards that can be won");
  addOptionFlags(command, OPTIONS.board);
  command.option("--options <file>", "options as a JSON object, which flags override");
  addMarkFlags(command.optionsGroup("Reading a drawing, such as a --shape file:"));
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

/** A count, or a built-in name, wins over a file of that name, which `./` can still reach. */
async function findDrawing(option: Drawn, given: string, flags: Flags): Promise<unknown> {
  if (option === "shape" && SHAPES.some((name) => name === given)) return given;
  if (/^\w*$/.test(given) && !existsSync(given)) {
    if (option !== "shape") return given; // For the library to refuse by name.
    throw invalid("shape-not-found", { got: given, advice: suggest(given, SHAPES) });
  }
  const { readDrawing } = await import("../../formats/read/shape.ts");
  const { gravity, empty, wall, encoding } = flags;
  const options = { gravity, empty, wall, encoding, ...surroundingsOf(given) };
  return readDocument(given, (bytes) => readDrawing(option, bytes, options));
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
  const { partners } = flags;
  refuseStandardInputTwice([...DRAWN.map((name) => flags[name]), partners, flags.options]);
  const base = flags.options === undefined ? {} : await findOptions(flags.options);
  const options = readOptionFlags(flags, OPTIONS.board, base);
  for (const name of DRAWN) {
    const given = flags[name];
    if (typeof given === "string") options[name] = await findDrawing(name, given, flags);
  }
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
