import type { Links } from "./links.ts";
import { ALONG_LINE, LINE_SHIFT, pointOfSpot, type Spot } from "./spots.ts";
import type { Point } from "./types.ts";

/** How many turns the simplest path takes between two cells that are known to be linked. */
export function countTurns(links: Links, a: Spot, b: Spot): number {
  const row = a >> LINE_SHIFT;
  const col = a & ALONG_LINE;
  if (!links.linkedByColumn(a, b, col, col) && !links.linkedByRow(a, b, row, row)) return 2;
  return row === b >> LINE_SHIFT || col === (b & ALONG_LINE) ? 0 : 1;
}

/**
 * The corners of the path with fewest turns, then shortest, both ends included. Among equals, a
 * column lane wins over a row lane, and then the lane nearest the top left.
 */
export function simplestPath(links: Links, a: Spot, b: Spot): Point[] | null {
  let best: Spot[] | undefined;
  const consider = (corners: Spot[]): void => {
    const path = withoutStraightCorners(corners);
    if (best === undefined || (path.length - best.length || lengthOf(path) - lengthOf(best)) < 0) {
      best = path;
    }
  };
  for (let col = 0; col <= ALONG_LINE; col++) {
    if (!links.linkedByColumn(a, b, col, col)) continue;
    consider([a, (a & ~ALONG_LINE) | col, (b & ~ALONG_LINE) | col, b]);
  }
  for (let row = 0; row <= ALONG_LINE; row++) {
    if (!links.linkedByRow(a, b, row, row)) continue;
    const line = row << LINE_SHIFT;
    consider([a, line | (a & ALONG_LINE), line | (b & ALONG_LINE), b]);
  }
  return best === undefined ? null : best.map(pointOfSpot);
}

/** Drops the corners that a segment of no length leaves behind. */
function withoutStraightCorners(corners: Spot[]): Spot[] {
  if (corners[1] === corners[2]) return [corners[0], corners[3]];
  return corners.filter((corner, at) => at === 0 || corner !== corners[at - 1]);
}

function lengthOf(path: Spot[]): number {
  let length = 0;
  for (let at = 1; at < path.length; at++) {
    length += Math.abs((path[at] >> LINE_SHIFT) - (path[at - 1] >> LINE_SHIFT));
    length += Math.abs((path[at] & ALONG_LINE) - (path[at - 1] & ALONG_LINE));
  }
  return length;
}
