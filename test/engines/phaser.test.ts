import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { rasterize } from "../../src/cli/output/png.ts";
import { writeLevel } from "../../src/formats/index.ts";
import { generateBoard, generateMap } from "../../src/index.ts";
import { launchChromium } from "../chromium.ts";
import { scratchFolder } from "../scratch.ts";

/** Serves a folder on loopback, and opens it. The errors of the page gather in the result. */
async function open(outDir, query = "") {
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await server.close();
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls.local[0] + query);
  return { page, errors };
}

test("in the Phaser example, clicks clear the board and walk the map", async () => {
  const outDir = scratchFolder();
  await build({ root: "examples/phaser", logLevel: "silent", build: { outDir } });
  const { page, errors } = await open(outDir, "?seed=test");
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.label);
  const { board, nodes } = await page.evaluate(() => {
    const [{ board, run }] = game.scene.scenes;
    return { board, nodes: run.map.nodes };
  });
  expect(board).toEqual(generateBoard({ ...board.options, seed: "test" }));
  for (const cell of board.solution.flatMap(({ a, b }) => [a, b])) {
    await page.mouse.click(80 + (cell % 8) * 60, 150 + Math.floor(cell / 8) * 60);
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
  const { page, errors } = await open(folder);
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
