import { expect, test } from "vitest";
import { mixedBoard } from "../../../../test/mixed-boards.ts";
import { afterMove, distance, legalMoves } from "../../../../test/oracles/board.ts";
import { Random } from "../../core/random.ts";
import { readGrid } from "../options/stored.ts";
import { Position } from "../rules/position.ts";
import { NEAREST_WEIGHT, Nearness } from "./nearness.ts";
import { PairLedger } from "./pair-ledger.ts";

test("the ledger holds the legal pairs and their weight after every move, game after game", () => {
  let played = 0;
  for (let seed = 0; seed < 120; seed++) {
    const opening = mixedBoard(seed, 10);
    const position = new Position(readGrid(opening));
    const ledger = new PairLedger(position, new Nearness(position.opening));
    const random = new Random(`${seed}`, "test");
    for (let game = 0; game < 2; game++) {
      for (let board = opening; ; played++) {
        ledger.update();
        const moves = legalMoves(board);
        const weights = moves.map(({ a, b }) => Math.floor(NEAREST_WEIGHT / distance(board, a, b)));
        const total = weights.reduce((sum, weight) => sum + weight, 0);
        const { size, total: kept } = ledger.weights;
        expect([size, kept], `seed ${seed}`).toEqual([moves.length, total]);
        if (size === 0) break;
        const pair = ledger.weights.pick(random);
        expect(moves).toContainEqual(position.moveOf(pair));
        board = afterMove(board, position.moveOf(pair));
        position.play(pair);
      }
      position.restart();
      ledger.restart();
    }
  }
  expect(played).toBeGreaterThan(1000);
});
