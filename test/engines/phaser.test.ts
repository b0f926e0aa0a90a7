import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { writeLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap } from "../../src/index.ts";
import { afterMove } from "../oracles/board.ts";
import { scratchFolder } from "../scratch.ts";
import { openFolder } from "./open-folder.ts";
import { rasterize } from "./pixels.ts";

/** What the example's sprites show, in the order of the cells that they stand on. */
function shownTiles() {
  const sprites = Array.from(game.scene.scenes[0].sprites.values(), (sprite) => ({
    cell: ((sprite.y - 150) / 60) * 8 + (sprite.x - 80) / 60,
    name: sprite.getFirst("type", "Text").text,
    alpha: sprite.alpha,
    ice: sprite.getByName("ice").alpha,
    isStack: sprite.getByName("rim").visible,
  }));
  return sprites.sort((one, other) => one.cell - other.cell);
}

function tilesOf({ cells, frozen = [], under = [] }, names) {
  const tiles = cells.map((kind, cell) => ({
    cell,
    name: names[kind - 1],
    alpha: 1,
    ice: Number(frozen.includes(cell)),
    isStack: under[cell] > 0,
  }));
  return tiles.filter(({ cell }) => cells[cell] > 0);
}

test("in the Phaser example, clicks clear a board of every obstacle and walk the map", async () => {
  const outDir = scratchFolder();
  await build({ root: "examples/phaser", logLevel: "silent", build: { outDir } });
  const { page, errors } = await openFolder(outDir, "?seed=test");
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.label);
  const { board, nodes } = await page.evaluate(() => {
    const [{ board, run }] = game.scene.scenes;
    return { board, nodes: run.map.nodes };
  });
  expect(board).toEqual(generateBoard({ ...board.options, seed: "test" }));
  expect(board).toMatchObject({
    generator: "board/2",
    match: "partner",
    gravitySequence: ["down", "left"],
  });
  expect([board.frozen.length, board.under.filter(Boolean).length]).toEqual([6, 6]);
  let position = board;
  const expectShown = (wanted = position) =>
    expect
      .poll(() => page.evaluate(shownTiles), { timeout: 10_000 })
      .toEqual(tilesOf(wanted, board.names));
  await expectShown();
  for (const [turn, move] of board.solution.entries()) {
    for (const cell of [move.a, move.b]) {
      await page.mouse.click(80 + (cell % 8) * 60, 150 + Math.floor(cell / 8) * 60);
    }
    position = afterMove(position, move);
    if (turn % 4 === 3) await expectShown();
    if (turn === 3) {
      // A booster may bury, uncover, freeze and thaw, all at once.
      const rearranged = await page.evaluate(() => {
        const [scene] = game.scene.scenes;
        scene.animate(scene.puzzle.reshuffle());
        scene.refresh();
        return scene.puzzle.board;
      });
      await expectShown(rearranged);
      await page.evaluate(() => {
        const [scene] = game.scene.scenes;
        scene.animate(scene.puzzle.undo());
        scene.refresh();
      });
      await expectShown();
    }
  }
  for (let node = nodes[0]; node; node = nodes[node.next[0]])
    await page.mouse.click(590 + node.x, node.y);
  await expect
    .poll(() => page.evaluate(() => game.scene.scenes[0].label.text))
    .toBe("Board: won. Room: boss.");
  expect(errors).toEqual([]);
});

test("Phaser loads a board and a map from Tiled's format", async () => {
  const board = generateBoard({ seed: 1, rows: 4, cols: 6, shape: "diamond" });
  const map = generateMap({ seed: 1 });
  const folder = scratchFolder([
    ...writeLevel(board, "tiled", { rasterize }),
    ...writeLevel(map, "tiled"),
  ]);
  cpSync("node_modules/phaser/dist/phaser.min.js", join(folder, "phaser.js"));
  writeFileSync(join(folder, "index.html"), '<script src="phaser.js"></script>');
  const { page, errors } = await openFolder(folder);
  const loaded = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const scene = {
          preload() {
            this.load.image("tiles", "board.tileset.png");
            for (const name of ["board", "map"]) this.load.tilemapTiledJSON(name, `${name}.tmj`);
          },
          create() {
            const tilemap = this.make.tilemap({ key: "board" });
            const layer = tilemap.createLayer("board", tilemap.addTilesetImage("tiles"));
            const cells = layer.getTilesWithin().map(({ properties }) => properties.kind ?? 0);
            const { objects } = this.make.tilemap({ key: "map" }).getObjectLayer("nodes");
            resolve({ cells, rooms: objects.map(({ type }) => type) });
          },
        };
        new Phaser.Game({ type: Phaser.CANVAS, audio: { noAudio: true }, scene });
      }),
  );
  expect(loaded).toEqual({ cells: board.cells, rooms: map.nodes.map(({ room }) => room) });
  expect(errors).toEqual([]);
});
