// A board on the left and a map on the right, both generated as the game starts.
import { BoardGame, generateBoard, generateMap, MapRun } from "pathloom";
import { roomStyle } from "pathloom/formats";
import * as Phaser from "phaser";

const CELL = 60;
const BOARD = { x: 50, y: 120 };
const MAP_LEFT = 590;
const SLIDE_MS = 250;
const seed = new URLSearchParams(location.search).get("seed") ?? undefined;

class Play extends Phaser.Scene {
  create() {
    this.board = generateBoard({ seed, rows: 6, cols: 8, gravity: "down", difficulty: 0.4 });
    this.puzzle = new BoardGame(this.board);
    this.sprites = new Map(this.puzzle.tiles.map((tile) => [tile.id, this.addTile(tile)]));
    const layout = { floorSpacing: 60, jitterAlong: 8 };
    this.run = new MapRun(
      generateMap({ seed, preset: "balanced", floors: 7, width: [3, 4], layout }),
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

  addTile({ kind, cell }) {
    const { x, y } = this.centre(cell);
    const { color } = Phaser.Display.Color.HSVToRGB((kind * 0.38) % 1, 0.4, 1);
    const face = this.add.rectangle(0, 0, CELL - 4, CELL - 4, color);
    const letter = this.add.text(0, 0, String.fromCharCode(64 + kind), {
      color: "#000",
      fontSize: 28,
    });
    return this.add.container(x, y, [face, letter.setOrigin(0.5)]);
  }

  addMap({ nodes }) {
    const links = this.add.graphics().lineStyle(3, 0xffffff, 0.3);
    return nodes.map(({ id, x, y, room, next }) => {
      for (const to of next)
        links.lineBetween(MAP_LEFT + x, y, MAP_LEFT + nodes[to].x, nodes[to].y);
      const disc = this.add.circle(
        MAP_LEFT + x,
        y,
        16,
        Number.parseInt(roomStyle(room).color.slice(1), 16),
      );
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
    if (result.status === "stuck") this.animate(this.puzzle.reshuffle());
    this.refresh();
  }

  animate({ path, removed, slides }) {
    const link = this.add.graphics().lineStyle(5, 0xffc93c);
    if (path.length > 0) link.strokePoints(path.map((corner) => this.point(corner)));
    this.time.delayedCall(SLIDE_MS, () => link.destroy());
    for (const { id } of removed) this.sprites.get(id).setVisible(false);
    for (const { tile, to } of slides) {
      this.tweens.killTweensOf(this.sprites.get(tile));
      this.tweens.add({ targets: this.sprites.get(tile), ...this.centre(to), duration: SLIDE_MS });
    }
  }

  refresh() {
    const { puzzle, run } = this;
    for (const { id, cell } of puzzle.tiles)
      this.sprites.get(id).setScale(cell === this.selected ? 0.8 : 1);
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
