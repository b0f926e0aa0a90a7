import type { ComponentChildren, JSX } from "preact";
import { Field } from "../form/field.tsx";
import { type Form, useForm } from "../form/form.ts";
import { RowsInput, Switch } from "../form/inputs.tsx";
import { infoOf } from "../form/option.tsx";
import { broughtBack, setAside } from "../form/revision.ts";
import { useTexts } from "../texts/index.ts";
import { type Drawing, isSide, rectangle, resized } from "./drawing.ts";
import { drawingsIn, sizeOf } from "./size.tsx";

interface DrawnProps {
  name: "gravityMap" | "ice" | "stacks";
  /** What a new drawing is filled with. */
  mark: string;
  /** The options that the drawing rules out. */
  rivals?: readonly string[];
  /** The controls that it takes the place of. */
  children: ComponentChildren;
}

function sidesOf(form: Form): number[] {
  const drawing = drawingsIn(form.values).at(0)?.[1];
  if (drawing) return [drawing.length, drawing[0].length];
  return ["rows", "cols"].map((side) => {
    const given = form.get([side]);
    return isSide(given) ? given : Number(infoOf(form, side).default);
  });
}

/** An option that may be drawn cell by cell. A drawing that is switched off comes back with the switch. */
export function Drawn({ name, mark, rivals = [], children }: DrawnProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const value = form.get([name]);
  const isDrawn = Array.isArray(value);
  const [toggleLabel, legend] = t.board.drawings[name];

  function toggle(): void {
    const [rows, cols] = sidesOf(form);
    const blank = rectangle(rows, cols, mark);
    form.revise([name], (values, aside) => {
      if (isDrawn) {
        const isLast = drawingsIn(values).every(([each]) => each === name);
        return [
          ...setAside([name]),
          ...broughtBack(rivals, values, aside),
          ...(isLast ? sizeOf(blank) : []),
        ];
      }
      const kept: Drawing | undefined = drawingsIn({ [name]: aside[name] }).at(0)?.[1];
      return [
        ...setAside(rivals),
        ...sizeOf(undefined),
        [[name], resized(kept ?? blank, rows, cols)],
      ];
    });
  }

  return (
    <>
      {!isDrawn && children}
      <Field path={["drawn", name]} label={toggleLabel}>
        {(wiring) => <Switch {...wiring} isOn={isDrawn} onChange={toggle} />}
      </Field>
      {isDrawn && (
        <>
          <Field path={[name]} label={t.options[name][0]} layout="stacked">
            {(wiring) => (
              <RowsInput {...wiring} value={value} onChange={(rows) => form.set([name], rows)} />
            )}
          </Field>
          <p class="note">{legend}</p>
        </>
      )}
    </>
  );
}
