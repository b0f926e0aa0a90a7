import type { JSX } from "preact";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Choices } from "../form/inputs.tsx";
import { Option, OtherOptions, SeedOption } from "../form/option.tsx";
import { insteadOf, setAside } from "../form/revision.ts";
import type { DeskProps } from "../state/desk.ts";
import type { Fields } from "../state/fields.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { useTexts } from "../texts/index.ts";
import { drawingIn } from "./drawing.ts";
import { Drawn } from "./drawn.tsx";
import { Gravity, GravitySequence } from "./gravity.tsx";
import { Partners } from "./partners.tsx";
import { ShapePicture } from "./pictures.tsx";
import { Size, sizeOf } from "./size.tsx";

const AIMS = ["none", "difficulty", "winRate"] as const;
export const FIRST_AIM = 0.5;
const MAIN = ["seed", "rows", "cols", "kinds", "gravity", "gravityMap", "settle", "shape", ...AIMS];
const RULES = ["kindPool", "fill", "border", "keepShape", "solvable"];
const OBSTACLES = ["walls", "gaps", "symmetry", "ice", "stacks", "gravitySequence", "partners"];
const RARE = ["minWinRate", "useKinds", "counts"];

function Shape(): JSX.Element {
  const form = useForm();
  const drawing = drawingIn(form.values);
  // The size on show was the drawing's, and it stays.
  const keepSize = (shape: unknown): void => form.set(["shape"], shape, ...sizeOf(drawing));
  return (
    <Option
      name="shape"
      fallback="rectangle"
      pictureOf={(shape) => <ShapePicture shape={shape} />}
      onChange={drawing && keepSize}
    />
  );
}

/** Walls, gaps and stacks step by two, as each changes the count of tiles, which must be even. */
function Obstacles(props: DeskProps<Fields>): JSX.Element {
  const form = useForm();
  const t = useTexts();
  return (
    <Group title={t.groups.obstacles} names={OBSTACLES}>
      <Option name="walls" usualMax={24} step={2} />
      <Option name="gaps" usualMax={24} step={2} />
      <Option name="symmetry" />
      <Drawn name="ice" mark=".">
        <Option name="ice" usualMax={40} />
      </Drawn>
      <Drawn name="stacks" mark=".">
        <Option name="stacks" usualMax={40} step={2} />
      </Drawn>
      {form.get(["gravityMap"]) === undefined && <GravitySequence />}
      <Partners {...props} />
    </Group>
  );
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

export function BoardControls(props: DeskProps<Fields>): JSX.Element {
  const form = useForm();
  const t = useTexts();
  return (
    <div class="card">
      <div class="fields">
        <SeedOption fallback={USUAL_SEED} />
        <Size />
        <Option name="kinds" />
        <Drawn name="gravityMap" mark="v" rivals={["gravity", "gravitySequence"]}>
          <Gravity />
        </Drawn>
        <Option name="settle" />
        <Shape />
        <Tuning />
      </div>
      <Group title={t.groups.rules} startsOpen>
        {RULES.map((name) => (
          <Option key={name} name={name} />
        ))}
      </Group>
      <Obstacles {...props} />
      <Group title={t.groups.more} names={RARE} startsOpen={false}>
        <OtherOptions except={[...MAIN, ...RULES, ...OBSTACLES, "counts"]} />
        <Option
          name="counts"
          onChange={(counts) =>
            form.revise(["counts"], insteadOf(["kinds", "kindPool", "fill"], "counts", counts))
          }
        />
      </Group>
    </div>
  );
}

/** What can be chosen for a board from a file: the rules that it is played under. */
export function OpenedBoardControls(): JSX.Element {
  const form = useForm();
  const { version, gravitySequence, gravityMap } = form.values;
  // In a file of version 1, fields of these names are the game's own.
  const hasOwnGravity = version !== 1 && (gravitySequence ?? gravityMap) !== undefined;
  // Here a default is written out, as it has to replace the file's own rule.
  return (
    <div class="fields">
      {!hasOwnGravity && <Gravity onChange={(gravity) => form.set(["gravity"], gravity)} />}
      <Option name="border" onChange={(border) => form.set(["border"], border)} />
    </div>
  );
}
