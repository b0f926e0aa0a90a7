/** A board's size, which is that of its drawings if it has any. */
import type { JSX } from "preact";
import { useForm } from "../form/form.ts";
import { Option } from "../form/option.tsx";
import type { Edit, Fields } from "../state/fields.ts";
import { DRAWABLE } from "../state/handiwork.ts";
import { type Drawing, isSide, resized } from "./drawing.ts";

/** The options that are drawn, with their rows. */
export function drawingsIn(values: Fields): [name: string, drawing: Drawing][] {
  const isDrawing = (value: unknown): boolean =>
    Array.isArray(value) && value.length > 0 && value.every((row) => typeof row === "string");
  return DRAWABLE.filter((name) => isDrawing(values[name])).map((name) => [
    name,
    values[name] as Drawing,
  ]);
}

/** Gives the size as numbers, or with no drawing leaves it to the drawings. */
export function sizeOf(drawing: Drawing | undefined): Edit[] {
  return [
    [["rows"], drawing?.length],
    [["cols"], drawing?.[0].length],
  ];
}

export function Size(): JSX.Element {
  const form = useForm();
  const drawing = drawingsIn(form.values).at(0)?.[1];
  function resize(side: "rows" | "cols", length: unknown): void {
    form.revise([side], (values) => {
      const drawings = drawingsIn(values);
      if (drawings.length === 0 || !isSide(length)) return [];
      const [[, first]] = drawings;
      const [rows, cols] = side === "rows" ? [length, first[0].length] : [first.length, length];
      return [
        ...sizeOf(undefined),
        ...drawings.map(([name, each]): Edit => [[name], resized(each, rows, cols)]),
      ];
    });
  }
  return (
    <>
      <Option
        name="rows"
        usualMax={16}
        fallback={drawing?.length}
        onChange={drawing && ((rows) => resize("rows", rows))}
      />
      <Option
        name="cols"
        usualMax={24}
        fallback={drawing?.[0].length}
        onChange={drawing && ((cols) => resize("cols", cols))}
      />
    </>
  );
}
