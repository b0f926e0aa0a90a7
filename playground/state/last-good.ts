/** How a link spells a desk's `lastGood`, which would otherwise repeat most of the desk. */
import { type Desk, orderOf } from "./desk.ts";
import { type Fields, isFields, isSame, type Path, valueAt, withEdit } from "./fields.ts";

/** Stands in `lastGood` for what the desk itself holds at the same place. */
const SAME = true;

/** The places that can be large: each attached file, and a level from a file. */
function bulkyPlaces(desk: unknown): Path[] {
  const files = valueAt(desk, ["files"]);
  const names = isFields(files) ? Object.keys(files) : [];
  return [["opened", "level"], ...names.map((name) => ["files", name])];
}

/** A desk whose own level is the last good one need not say so, and no file is spelt twice. */
export function abridged(desk: Desk): object {
  if (isSame(desk.lastGood, orderOf(desk))) return { ...desk, lastGood: undefined };
  return bulkyPlaces(desk).reduce(
    (short, place) => {
      const held = valueAt(desk.lastGood, place);
      const isRepeated = held !== undefined && isSame(held, valueAt(desk, place));
      return isRepeated ? withEdit(short, [["lastGood", ...place], SAME]) : short;
    },
    { ...desk } as Fields,
  );
}

/** Spells out what `abridged` left out of a desk, which is not yet checked. */
export function unabridged(desk: unknown): unknown {
  if (!isFields(desk)) return desk;
  return bulkyPlaces(desk)
    .filter((place) => valueAt(desk.lastGood, place) === SAME)
    .reduce(
      (whole, place) => withEdit(whole, [["lastGood", ...place], valueAt(desk, place)]),
      desk,
    );
}
