import type { JSX } from "preact";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Choices } from "../form/inputs.tsx";
import { Option, SeedOption } from "../form/option.tsx";
import { useTexts } from "../texts/index.ts";
import { USUAL_SEED } from "../work/level.ts";
import { type Drawing, isSide, resized } from "./drawing.ts";
import { GravityPicture, ShapePicture } from "./pictures.tsx";

const AIMS = ["none", "difficulty", "winRate"] as const;
const FIRST_AIM = 0.5;

function Size({ drawing }: { drawing: Drawing | undefined }): JSX.Element {
  const form = useForm();
  if (drawing === undefined) {
    return (
      <>
        <Option name="rows" usualMax={16} />
        <Option name="cols" usualMax={24} />
      </>
    );
  }
  const size = [drawing.length, drawing[0].length];
  function resize(rows: unknown, cols: unknown): void {
    if (isSide(rows) && isSide(cols)) form.set(["shape"], resized(drawing as Drawing, rows, cols));
  }
  return (
    <>
      <Option
        name="rows"
        usualMax={16}
        fallback={size[0]}
        onChange={(rows) => resize(rows, size[1])}
      />
      <Option
        name="cols"
        usualMax={24}
        fallback={size[1]}
        onChange={(cols) => resize(size[0], cols)}
      />
    </>
  );
}

function Tuning(): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const aim = AIMS.find((name) => form.get([name]) !== undefined) ?? "none";
  function choose(next: (typeof AIMS)[number]): void {
    const start = (name: string): number | undefined => (next === name ? FIRST_AIM : undefined);
    form.set(["difficulty"], start("difficulty"), [["winRate"], start("winRate")]);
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

export function BoardControls({ drawing }: { drawing: Drawing | undefined }): JSX.Element {
  const t = useTexts();
  return (
    <div class="card">
      <div class="fields">
        <SeedOption fallback={USUAL_SEED} />
        <Size drawing={drawing} />
        <Option name="kinds" />
        <Option name="gravity" pictureOf={(gravity) => <GravityPicture gravity={gravity} />} />
        <Option
          name="shape"
          fallback="rectangle"
          pictureOf={(shape) => <ShapePicture shape={shape} />}
        />
        <Tuning />
      </div>
      <Group title={t.groups.rules} startsOpen>
        <Option name="border" />
        <Option name="keepShape" />
        <Option name="solvable" />
        <Option name="fill" />
        <Option name="kindPool" />
      </Group>
    </div>
  );
}
