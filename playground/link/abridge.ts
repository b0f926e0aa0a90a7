/** How a link spells a desk, whose `lastGood` and `progress` would otherwise repeat most of it. */
import { type Desk, orderOf } from "../state/desk.ts";
import { type Fields, isFields, isSame, type Path, valueAt, withEdit } from "../state/fields.ts";

/** Stands for what the desk holds in another place. */
const SAME = true;

const OPENED_LEVEL = ["opened", "level"];

/** The large things that may be copies, each with the place of its original. */
function copiesIn(desk: unknown): [copy: Path, original: Path][] {
  const files = valueAt(desk, ["files"]);
  const names = isFields(files) ? Object.keys(files) : [];
  const ordered = [OPENED_LEVEL, ...names.map((name) => ["files", name])];
  return [
    [["progress", "held"], OPENED_LEVEL],
    ...ordered.map((place): [Path, Path] => [["lastGood", ...place], place]),
  ];
}

/** A desk whose own level is the last good one need not say so, and no file is spelt twice. */
export function abridged(desk: Desk): object {
  const lastGood = isSame(desk.lastGood, orderOf(desk)) ? undefined : desk.lastGood;
  return copiesIn(desk).reduce(
    (short, [copy, original]) => {
      const held = valueAt(short, copy);
      const isRepeated = held !== undefined && isSame(held, valueAt(desk, original));
      return isRepeated ? withEdit(short, [copy, SAME]) : short;
    },
    { ...desk, lastGood } as Fields,
  );
}

/** Spells out what `abridged` left out of a desk, which is not yet checked. */
export function unabridged(desk: unknown): unknown {
  if (!isFields(desk)) return desk;
  return copiesIn(desk)
    .filter(([copy]) => valueAt(desk, copy) === SAME)
    .reduce((whole, [copy, original]) => withEdit(whole, [copy, valueAt(desk, original)]), desk);
}
