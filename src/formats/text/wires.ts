/**
 * Draws the links between two floors in box characters. Every link has a port of its own at each
 * end and never touches another, so the picture says exactly which nodes are linked.
 */

/** A link from a character column below to one above. */
export interface Wire {
  from: number;
  to: number;
  isHeavy: boolean;
}

const LIGHT = { upright: "│", level: "─", right: "╭╯", left: "╰╮" };
const HEAVY = { upright: "┃", level: "━", right: "┏┛", left: "┗┓" };

/**
 * The line, counted from the bottom, on which each wire runs sideways. A wire passes over the
 * foot of a neighbour that starts within its span, so it takes the line above that neighbour's.
 */
function lanesOf(wires: readonly Wire[]): number[] {
  const lanes = wires.map(() => 0);
  for (let i = 1; i < wires.length; i++) {
    if (wires[i].to <= wires[i - 1].from) lanes[i] = lanes[i - 1] + 1;
  }
  for (let i = wires.length - 2; i >= 0; i--) {
    if (wires[i].to >= wires[i + 1].from) lanes[i] = lanes[i + 1] + 1;
  }
  return lanes;
}

/**
 * @param wires From left to right at both ends, so that none cross.
 * @returns The lines, from the top down.
 */
export function drawWires(wires: readonly Wire[]): string[] {
  const lanes = lanesOf(wires);
  const height = lanes.reduce((most, lane) => Math.max(most, lane), 0) + 1;
  return Array.from({ length: height }, (_, fromTop) => {
    const lane = height - 1 - fromTop;
    return wires.reduce((line, { from, to, isHeavy }, index) => {
      const pen = isHeavy ? HEAVY : LIGHT;
      if (from === to || lane !== lanes[index]) {
        return line.padEnd(lane < lanes[index] ? from : to) + pen.upright;
      }
      const [first, last] = to > from ? pen.right : pen.left;
      const run = pen.level.repeat(Math.abs(to - from) - 1);
      return line.padEnd(Math.min(from, to)) + first + run + last;
    }, "");
  });
}
