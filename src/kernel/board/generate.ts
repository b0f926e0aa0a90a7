import { Refusal } from "../core/refusal.ts";
import { resolveSeed } from "../core/seed.ts";
import type { Value } from "../prelude/values.ts";
import { generateBoard1 } from "./generator-1/generate.ts";
import { generateBoard2 } from "./generator-2/generate.ts";
import { planBoard, recordOptions } from "./options/plan.ts";
import type { Board } from "./types.ts";

/** A board that can be won under its own rules. The same seed and options give the same board. */
export function generateBoard(options: Value): Board | Refusal {
  const plan = planBoard(options);
  if (plan instanceof Refusal) return plan;
  const seed = resolveSeed(plan.options.value("seed"));
  const board = plan.generator === 1 ? generateBoard1(plan, seed) : generateBoard2(plan, seed);
  if (board instanceof Refusal) return board;
  board.generator = `board/${plan.generator}`;
  board.seed = seed;
  board.options = recordOptions(plan);
  return board;
}
