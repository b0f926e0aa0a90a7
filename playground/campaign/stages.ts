/** A campaign's list of stages: where each one's levels lie, and the changes to the list. */
import type { PackStage } from "../../src/index.ts";
import { editText, swapItems } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import type { Desk } from "../state/desk.ts";
import { type Edit, type Fields, fieldsAt, listAt, type Path, withEdit } from "../state/fields.ts";

export const KINDS = ["board", "map", "files"] as const;
export type Kind = (typeof KINDS)[number];

/** A stage as its text tells of it, even while the library refuses the whole. */
export interface Outline {
  name: string;
  kind: Kind;
  path: Path;
  /** The index in the pack of its first level. */
  first: number;
  levels: number;
}

/** A level's place as its stage, its seed and its override name it. */
export interface Spot {
  position: number;
  level: number;
}

const FIRST_CONTENTS: Record<Kind, Fields> = {
  board: { levels: 10, board: { rows: 6, cols: 8 } },
  map: { levels: 1, map: { preset: "lively" } },
  files: { files: [] },
};
/** What a stage of one kind has that does not suit another. */
const CONTENTS = ["levels", "board", "map", "files", "overrides"];

/** @param planned The stages as they were last planned, which alone know how many levels a file holds. */
export function outlinesOf(campaign: unknown, planned: readonly PackStage[] = []): Outline[] {
  let first = 0;
  return listAt(campaign, ["stages"]).map((_, position) => {
    const path = ["stages", `${position}`];
    const stage = fieldsAt(campaign, path);
    const name = String(stage.name ?? "");
    const kind = stage.files !== undefined ? "files" : stage.map !== undefined ? "map" : "board";
    const inFiles =
      planned.find((it) => it.name === name)?.levels ?? listAt(stage, ["files"]).length;
    const given = kind === "files" ? inFiles : stage.levels;
    const levels = Number.isSafeInteger(given) ? Math.max(0, Number(given)) : 0;
    first += levels;
    return { name, kind, path, first: first - levels, levels };
  });
}

export function spotOf(stages: readonly Pick<Outline, "first" | "levels">[], index: number): Spot {
  const position = Math.max(
    0,
    stages.findLastIndex(({ first, levels }) => first <= index && levels > 0),
  );
  const { first = 0, levels = 1 } = stages[position] ?? {};
  return { position, level: Math.max(0, Math.min(index - first, levels - 1)) };
}

export function unusedName(text: string, stem: string): string {
  const names = outlinesOf(fieldsOf(text)).map(({ name }) => name);
  let name = stem;
  for (let copy = 2; names.includes(name); copy++) name = `${stem}-${copy}`;
  return name;
}

/** The text with one more stage, the last. */
export function withStage(text: string, stage: Fields): string {
  const count = listAt(fieldsOf(text), ["stages"]).length;
  return editText(text, [count === 0 ? [["stages"], [stage]] : [["stages", `${count}`], stage]]);
}

export function withNewStage(text: string, kind: Kind, stem: string): string {
  return withStage(text, { name: unusedName(text, stem), ...FIRST_CONTENTS[kind] });
}

export function withMovedStage(text: string, from: number, to: number): string {
  return swapItems(text, ["stages"], Math.min(from, to));
}

/** What the stage held is set aside, and comes back with its kind. */
export function withKind(
  { source, aside = {} }: Desk<string>,
  { path, kind }: Outline,
  next: Kind,
): Partial<Desk<string>> {
  const stage = fieldsAt(fieldsOf(source), path);
  const keyOf = (each: Kind): string => `${path.join(".")} as ${each}`;
  const contents = fieldsAt({ [keyOf(next)]: FIRST_CONTENTS[next], ...aside }, [keyOf(next)]);
  const held = Object.entries(stage).filter(([name]) => CONTENTS.includes(name));
  return {
    source: editText(
      source,
      CONTENTS.map((name): Edit => [[...path, name], contents[name]]),
    ),
    aside: withEdit(aside, [[keyOf(kind)], Object.fromEntries(held)]),
  };
}
