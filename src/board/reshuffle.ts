import * as v from "valibot";
import { PathloomError } from "../core/error.ts";
import { LIMITS } from "../core/limits.ts";
import { createRandom, type Random } from "../core/random.ts";
import { optionsObject, parse } from "../core/schema.ts";
import { resolveSeed, seedSchema } from "../core/seed.ts";
import { EMPTY } from "./cells.ts";
import type { Deal } from "./deal/deal-and-repair.ts";
import { Dealer } from "./deal/dealer.ts";
import type { Field } from "./field.ts";
import { parseBoard, storedBoard } from "./schema.ts";
import { BLANK } from "./shapes.ts";
import { oddKind } from "./solver/simple-flaws.ts";
import type { Board, BoardInput, ReshuffleOptions } from "./types.ts";

const reshuffleOptionsSchema = optionsObject({ seed: v.optional(seedSchema(LIMITS.seedLength)) });

/**
 * The same tiles in the same occupied cells, arranged so that the board can be won to the end, with
 * its solution. What described the old arrangement (`seed`, `options`, `rating`) is left out.
 */
export function reshuffle(board: BoardInput, options: ReshuffleOptions = {}): Board {
  const { rows, cols, cells, gravity, border, names, stage } = parseBoard(board);
  const { seed } = parse(reshuffleOptionsSchema, options, "reshuffle options");
  const field = { rows, cols, cells, gravity, border };
  const deal = dealAgain(field, names, createRandom(resolveSeed(seed), "reshuffle"));
  return storedBoard({ ...field, ...deal, names, stage });
}

export function dealAgain(field: Field, names: BoardInput["names"], random: Random): Deal {
  const odd = oddKind(field, names);
  if (odd !== undefined) {
    const message = `no arrangement can be won, because ${odd}; add or remove one of them`;
    throw new PathloomError("impossible", message);
  }
  const blank = { ...field, cells: field.cells.map((value) => Math.min(value, BLANK)) };
  const tiles = field.cells.filter((value) => value > EMPTY).sort((a, b) => a - b);
  const dealer = new Dealer(blank, (code, cause) => {
    const outcome = code === "impossible" ? "can be won" : "that can be won was found";
    const advice = "undo some moves, or remove that tile and a twin";
    return new PathloomError(code, `no arrangement ${outcome}: ${cause}; ${advice}`);
  });
  return dealer.deal(tiles, 0, random);
}
