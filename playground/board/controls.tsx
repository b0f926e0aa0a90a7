import type { JSX } from "preact";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Choices } from "../form/inputs.tsx";
import { Option, OtherOptions, SeedOption } from "../form/option.tsx";
import { setAside } from "../form/revision.ts";
import { useTexts } from "../texts/index.ts";
import { USUAL_SEED } from "../work/level.ts";
import { drawingIn, isSide, resized } from "./drawing.ts";
import { GravityPicture, ShapePicture } from "./pictures.tsx";

const AIMS = ["none", "difficulty", "winRate"] as const;
const FIRST_AIM = 0.5;
const PLACED = ["seed", "rows", "cols", "kinds", "gravity", "shape", ...AIMS];
/** Rules that the table cannot show, so that a player would not know why a move is refused. */
const UNDRAWN = ["ice", "stacks", "partners", "gravitySequence"];

/** With a drawing, the size is the drawing's own. */
function Size(): JSX.Element {
  const form = useForm();
  const drawing = drawingIn(form.values);
  function resize(side: "rows" | "cols", length: unknown): void {
    form.revise([side], (values) => {
      const start = drawingIn(values);
      if (start === undefined || !isSide(length)) return [];
      const [rows, cols] = side === "rows" ? [length, start[0].length] : [start.length, length];
      return [[["shape"], resized(start, rows, cols)]];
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

function Shape(): JSX.Element {
  const form = useForm();
  const drawing = drawingIn(form.values);
  // The size on show was the drawing's, and it stays.
  const keepSize = (shape: unknown): void =>
    form.set(["shape"], shape, [["rows"], drawing?.length], [["cols"], drawing?.[0].length]);
  return (
    <Option
      name="shape"
      fallback="rectangle"
      pictureOf={(shape) => <ShapePicture shape={shape} />}
      onChange={drawing && keepSize}
    />
  );
}

function Gravity({ onChange }: { onChange?(gravity: unknown): void }): JSX.Element {
  const pictureOf = (gravity: string): JSX.Element => <GravityPicture gravity={gravity} />;
  return <Option name="gravity" {...{ pictureOf, onChange }} />;
}

function Tuning(): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const aim = AIMS.find((name) => form.get([name]) !== undefined) ?? "none";
  function choose(next: (typeof AIMS)[number]): void {
    form.revise([next], (_, aside) => [
      ...setAside(AIMS.filter((name) => name !== next)),
      [[next], next === "none" ? undefined : (aside[next] ?? FIRST_AIM)],
    ]);
  }
  return (
    <>
      <Field path={["aim"]} label={t.tuning.label} layout="stacked">
        {(wiring) => (
          <Choices
            {...wiring}
            values={AIMS}
            value={aim}
            labelOf={(name) => t.tuning[name]}
            onChange={choose}
          />
        )}
      </Field>
      {aim !== "none" && (
        // A blank would remove the control while it is being typed in.
        <Option
          name={aim}
          usualMax={1}
          onChange={(value) => value !== undefined && form.set([aim], value)}
        />
      )}
    </>
  );
}

export function BoardControls(): JSX.Element {
  const t = useTexts();
  return (
    <div class="card">
      <div class="fields">
        <SeedOption fallback={USUAL_SEED} />
        <Size />
        <Option name="kinds" />
        <Gravity />
        <Shape />
        <Tuning />
      </div>
      <Group title={t.groups.rules} startsOpen>
        <OtherOptions except={[...PLACED, ...UNDRAWN]} />
      </Group>
    </div>
  );
}

/** What can be chosen for a board from a file: the rules that it is played under. */
export function OpenedBoardControls(): JSX.Element {
  const form = useForm();
  // Here a default is written out, as it has to replace the file's own rule.
  return (
    <div class="fields">
      <Gravity onChange={(gravity) => form.set(["gravity"], gravity)} />
      <Option name="border" onChange={(border) => form.set(["border"], border)} />
    </div>
  );
}
