/** Turns an ascent that has reached the top into the nodes of a map. */
import { type int, oneIf } from "../../prelude/numbers.ts";
import { Scene } from "../layout/scene.ts";
import type { Ascent } from "../rooms/ascent.ts";

export function toScene(ascent: Ascent): Scene {
  const { shape, stride, widths, rooms, columns, firstParents, lastParents } = ascent;
  const { names } = ascent.book;
  const { isGrid } = shape;
  const scene = new Scene(stride, isGrid);
  for (let floor = 0; floor < shape.floors; floor++) {
    const first = floor * stride;
    const width = widths[floor];
    const above = first + stride;
    const end = floor + 1 < shape.floors ? above + widths[floor + 1] : above;
    // What turns a place on the floor above into an id.
    const shift = scene.nodes.length + width - above;
    // Links never cross, so a node leads to a run, which begins where the last ended or just after.
    let child = above;
    for (let node = first; node < first + width; node++) {
      const column = isGrid ? columns[node] : node - first;
      if (end === above) {
        scene.add(floor, column, names[rooms[node]], []);
        continue;
      }
      child += oneIf(lastParents[child] < node);
      const firstChild = child;
      while (child + 1 < end && firstParents[child + 1] === node) child++;
      scene.add(floor, column, names[rooms[node]], runOf(firstChild + shift, child + shift));
    }
    scene.endFloor();
  }
  if (shape.hasBoss) scene.addBoss();
  return scene;
}

function runOf(first: int, last: int): int[] {
  // Nearly every run is this short, and a list that is written out has no spare room to pay for.
  if (last === first) return [first];
  if (last === first + 1) return [first, last];
  const run: int[] = [];
  for (let id = first; id <= last; id++) run.push(id);
  return run;
}
