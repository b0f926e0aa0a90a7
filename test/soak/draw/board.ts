// Random mixes of all of a board's options. Each is well formed, but not all can be met.
import { GRAVITIES } from "../../gravities.ts";
import { drawSliding } from "../../mixed-boards.ts";
import { shuffled } from "../../oracles/dice.ts";
import { asJson, drawOrigin } from "./dice.ts";

const SHAPES = ["rectangle", "diamond", "ring", "heart", "cross", "pyramid", "frame"];
const NUMBERS = { o: 7, ".": 0, "#": -1 };

const listOf = (length, make) => Array.from({ length }, (_, at) => make(at));
const tileCells = (marks) => marks.flatMap((mark, cell) => (mark === "o" ? [cell] : []));

/** A mark for each cell, as rows of text or now and then of numbers. */
function asDrawing({ chance }, marks, cols) {
  const rows = listOf(marks.length / cols, (row) => marks.slice(row * cols, (row + 1) * cols));
  const hasNumbers = chance(0.1);
  return rows.map((row) => (hasNumbers ? row.map((mark) => NUMBERS[mark]) : row.join("")));
}

function drawMarks({ random, oneOf, chance }, size, density) {
  const [walls, gaps] = [density * oneOf([0, 0, 0.05, 0.15, 0.3]), density * oneOf([0, 0.1, 0.4])];
  const marks = listOf(size, () => (random() < walls ? "#" : random() < gaps ? "." : "o"));
  if (tileCells(marks).length % 2 === 1 && chance(0.98)) marks[marks.indexOf("o")] = ".";
  return marks;
}

/** The shape and its obstacles, and how many tiles they make if that is known. */
function drawCells(dice, rows, cols, isCrowded) {
  const { whole, chance, oneOf, maybe, random } = dice;
  const form = oneOf(["whole", "whole", "named", "drawn"]);
  const isHindered = chance(0.6);
  // Dense walls and obstacles on a ragged shape are what a dealer spends its whole budget on.
  const density = isCrowded ? 1 : form === "whole" ? 0.7 : 0.4;
  const marks =
    form === "drawn" ? drawMarks(dice, rows * cols, density) : listOf(rows * cols, () => "o");
  const shape = form === "drawn" ? asDrawing(dice, marks, cols) : undefined;
  const options = { shape: form === "named" ? oneOf(SHAPES) : shape };
  // A named shape has an even number of tiles, and mostly a third of the cells or more.
  const room = form === "named" ? 2 * Math.floor((rows * cols) / 6) : tileCells(marks).length;
  const some = (share) => (chance(0.5) ? whole(0, Math.floor(room * share * density)) : 0);
  const symmetry = maybe(isHindered && !shape ? 0.25 : 0, () =>
    oneOf(["none", "mirror", "rotate"]),
  );
  const scattered = () => (symmetry ? 2 * some(0.1) : some(0.2));
  let [walls, gaps, stacks, ice] = isHindered
    ? [scattered(), scattered(), some(0.4), some(0.3)]
    : [0, 0, 0, 0];
  if ((room - walls - gaps + stacks) % 2 === 1 && chance(0.98)) {
    if (isHindered) stacks++;
    else gaps++;
  }
  const tiles = room - walls - gaps + stacks;
  const drawn = (count) => {
    if (form === "named" || chance(0.8)) return count || undefined;
    const cells = new Set(shuffled(tileCells(marks), random).slice(0, count));
    return asDrawing(
      dice,
      marks.map((_, cell) => (cells.has(cell) ? "o" : ".")),
      cols,
    );
  };
  Object.assign(options, { symmetry, walls: walls || undefined, gaps: gaps || undefined });
  if (isHindered) Object.assign(options, { stacks: drawn(stacks), ice: drawn(ice) });
  return { options, tiles, isExact: form !== "named" };
}

function drawGravity(dice, rows, cols) {
  const { chance, oneOf, whole, maybe } = dice;
  if (chance(0.25)) return drawSliding(dice, rows, cols);
  const gravity = () => (chance(0.25) ? "none" : oneOf(GRAVITIES));
  const settle = maybe(0.05, () => "pack");
  if (chance(0.2)) return { gravitySequence: listOf(whole(1, 4), gravity), settle };
  return { gravity: maybe(0.95, gravity), settle };
}

function drawKinds({ whole, chance, oneOf, maybe, random }, { tiles, isExact }) {
  const count = whole(1, Math.max(1, tiles >> oneOf([1, 2, 2, 3])));
  const numbers = () =>
    shuffled(
      listOf(count, (at) => 5 * at + whole(1, 5)),
      random,
    );
  const couples = () => numbers().map((number) => [`word ${number}`, `词${number}`]);
  const partners = maybe(0.25, () => chance(0.9));
  if (isExact && chance(0.1)) {
    const counts = listOf(count, () => 0);
    for (let left = tiles; left > 0; left -= 2) counts[whole(0, count - 1)] += 2;
    return { partners, counts, useKinds: maybe(0.5, numbers) };
  }
  const fill = maybe(0.8, () => oneOf(["even", "mirror", "tail"]));
  if (chance(0.05)) return { fill, partners: couples() };
  if (chance(0.1)) return { fill, partners, useKinds: numbers() };
  const kindPool = maybe(0.1, () => 2 * tiles + whole(1, 1000));
  return { fill, partners, kindPool, kinds: maybe(0.5, () => count) };
}

/** A board with sides up to `longest`, tuned by the options that `tune` draws if that is given. */
export function boardOptions(dice, longest, { tune, isCrowded } = {}) {
  const { whole, chance, maybe } = dice;
  const side = () => whole(chance(0.1) ? 1 : Math.max(2, longest >> 2), longest);
  const [rows, cols] = [side(), side()];
  const cells = drawCells(dice, rows, cols, isCrowded);
  return asJson({
    ...drawOrigin(dice),
    rows,
    cols,
    ...cells.options,
    ...drawGravity(dice, rows, cols),
    ...drawKinds(dice, cells),
    border: maybe(0.8, () => chance(0.5)),
    keepShape: maybe(0.6, () => chance(0.6)),
    ...(tune ? tune(dice) : { solvable: maybe(0.1, () => chance(0.5)) }),
  });
}

export function drawDifficulty({ oneOf, random, maybe, chance }) {
  const difficulty = oneOf([0, random(), random(), 1]);
  if (chance(0.9)) return { difficulty };
  return { minWinRate: oneOf([0.2, 0.5]), difficulty: maybe(0.3, () => difficulty) };
}

export const drawWinRate = ({ random }) => ({ winRate: 0.3 + 0.7 * random() });
