// A board on the left and a map on the right, both generated as the game starts.
import { BoardGame, generateBoard, generateMap, MapRun } from "pathloom";
import { roomStyle, tileStyle } from "pathloom/formats";
import * as Phaser from "phaser";

const CELL = 60;
const BOARD = { x: 50, y: 120 };
const MAP_LEFT = 590;
const SLIDE_MS = 250;
const FADE_MS = 400;
// Each sum matches only its result, and the tiles slide down and left by turns.
const LEVEL = {
  rows: 6,
  cols: 8,
  difficulty: 0.4,
  walls: 4,
  gaps: 2,
  symmetry: "mirror",
  ice: 6,
  stacks: 6,
  partners: [2, 3, 4, 5, 6, 7, 8, 9].map((side) => [`${side}×${side}`, `${side * side}`]),
  gravitySequence: ["down", "left"],
};
const seed = new URLSearchParams(location.search).get("seed") ?? undefined;

const colorOf = (hex) => Number.parseInt(hex.slice(1), 16);

class Play extends Phaser.Scene {
  create() {
    this.board = generateBoard({ seed, ...LEVEL });
    this.puzzle = new BoardGame(this.board);
    this.addWalls();
    this.sprites = new Map();
    for (const tile of this.puzzle.tiles) this.addTile(tile);
    const layout = { floorSpacing: 60, jitterAlong: 8 };
    this.run = new MapRun(
      generateMap({ seed, preset: "lively", floors: 7, width: [3, 4], layout }),
    );
    this.discs = this.addMap(this.run.map);
    this.label = this.add.text(BOARD.x, 30, "");
    this.input.on("pointerdown", ({ x, y }) => this.pick(x, y));
    this.refresh();
  }

  point({ row, col }) {
    return { x: BOARD.x + (col + 0.5) * CELL, y: BOARD.y + (row + 0.5) * CELL };
  }

  centre(cell) {
    return this.point({ row: Math.floor(cell / this.board.cols), col: cell % this.board.cols });
  }

  addWalls() {
    this.board.cells.forEach((value, cell) => {
      const { x, y } = this.centre(cell);
      if (value === -1) this.add.rectangle(x, y, CELL - 4, CELL - 4, 0x5d6575);
    });
  }

  /** A tile beneath gets its sprite when it is uncovered. Until then it is a rim on the one above. */
  addTile({ id, kind, cell, frozen }) {
    const { x, y } = this.centre(cell);
    const { color, ink, text } = tileStyle(kind, this.board.names, this.board.match);
    const side = CELL - 10;
    const rim = this.add.rectangle(5, 5, side, side, 0xe09a3e).setName("rim");
    const face = this.add.rectangle(0, 0, side, side, colorOf(color));
    const name = this.add.text(0, 0, text, { color: ink, fontSize: 22 }).setOrigin(0.5);
    const ice = this.add.rectangle(0, 0, side, side, 0x6fd0ff, 0.5).setName("ice");
    ice.setStrokeStyle(4, 0x0b8fe0).setAlpha(frozen ? 1 : 0);
    const sprite = this.add.container(x, y, [rim, face, name, ice]);
    this.sprites.set(id, sprite);
    return sprite;
  }

  addMap({ nodes }) {
    const links = this.add.graphics().lineStyle(3, 0xffffff, 0.3);
    return nodes.map(({ id, x, y, room, next }) => {
      for (const to of next)
        links.lineBetween(MAP_LEFT + x, y, MAP_LEFT + nodes[to].x, nodes[to].y);
      const disc = this.add.circle(MAP_LEFT + x, y, 16, colorOf(roomStyle(room).color));
      this.add.text(MAP_LEFT + x, y, room.slice(0, 2)).setOrigin(0.5);
      return disc.setInteractive().on("pointerdown", () => this.run.visit(id));
    });
  }

  pick(x, y) {
    const row = Math.floor((y - BOARD.y) / CELL);
    const col = Math.floor((x - BOARD.x) / CELL);
    const cell = col >= 0 && col < this.board.cols ? row * this.board.cols + col : -1;
    const result = this.puzzle.play(this.selected, cell);
    this.selected = result.ok || cell === this.selected ? undefined : cell;
    if (result.ok) this.animate(result);
    if (result.status === "stuck") this.animate(this.puzzle.rescue());
    this.refresh();
  }

  animate({ path, removed, slides, thawed = [], uncovered = [], refrozen = [], covered = [] }) {
    const link = this.add.graphics().lineStyle(5, 0xffc93c);
    if (path.length > 0) link.strokePoints(path.map((corner) => this.point(corner)));
    this.time.delayedCall(SLIDE_MS, () => link.destroy());
    // These come first, since a tile that has just come up may slide at once.
    for (const tile of uncovered) this.fade(this.addTile(tile).setAlpha(0), { alpha: 1 });
    for (const { id } of thawed) this.fade(this.iceOf(id), { alpha: 0, scale: 1.4 });
    for (const { id } of refrozen) this.fade(this.iceOf(id), { alpha: 1, scale: 1 });
    for (const { tile, to } of slides) {
      const sprite = this.sprites.get(tile);
      if (sprite === undefined) continue;
      sprite.slide?.stop();
      sprite.slide = this.tweens.add({ targets: sprite, ...this.centre(to), duration: SLIDE_MS });
    }
    for (const { id } of [...removed, ...covered]) {
      this.sprites.get(id).destroy();
      this.sprites.delete(id);
    }
  }

  iceOf(id) {
    return this.sprites.get(id).getByName("ice");
  }

  fade(target, to) {
    this.tweens.killTweensOf(target);
    this.tweens.add({ targets: target, ...to, duration: FADE_MS });
  }

  refresh() {
    const { puzzle, run } = this;
    for (const { id, cell, under } of puzzle.tiles) {
      const sprite = this.sprites.get(id).setScale(cell === this.selected ? 0.8 : 1);
      sprite.getByName("rim").setVisible(under !== undefined);
    }
    for (const disc of this.discs) disc.setStrokeStyle();
    for (const { id } of run.visited) this.discs[id].setStrokeStyle(3, 0xffc93c);
    for (const { id } of run.choices()) this.discs[id].setStrokeStyle(3, 0xffffff);
    this.label.setText(`Board: ${puzzle.status}. Room: ${run.current?.room ?? "none yet"}.`);
  }
}

// On the window, to be looked at from the browser's console.
window.game = new Phaser.Game({
  width: 1000,
  height: 600,
  backgroundColor: "#143845",
  audio: { noAudio: true },
  scene: Play,
});
