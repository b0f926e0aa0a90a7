import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Option, OtherOptions, SeedOption } from "../form/option.tsx";
import { broughtBack, insteadOf, setAside } from "../form/revision.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { useTexts } from "../texts/index.ts";
import { LayoutAt, Pools, WidthAt } from "./by-floors.tsx";
import { CHOICE_RULES, ChoiceRules } from "./choices.tsx";
import { FixedFloors } from "./fixed-floors.tsx";
import type { Looks } from "./looks.ts";
import { choosePreset, floorsOf, presetOf, presetRules } from "./preset.ts";
import { Floors, MostFloors, RangeRule } from "./ranges.tsx";
import { Rooms } from "./rooms.tsx";

const TWO_PASS = ["width", "widths", "branching"];
const WALK = ["walks", "columns"];
const PLACED = [
  "seed",
  "preset",
  "floors",
  "starts",
  "method",
  "boss",
  ...CHOICE_RULES,
  ...TWO_PASS,
  ...WALK,
];
const LAYOUT_MAXIMA = {
  "layout.floorSpacing": 200,
  "layout.nodeSpacing": 200,
  "layout.jitterAcross": 50,
  "layout.jitterAlong": 50,
  "layout.nodeRadius": 40,
};

export function LayoutControls({ children }: { children?: ComponentChildren }): JSX.Element {
  const t = useTexts();
  return (
    <Group title={t.groups.layout} path={["layout"]}>
      <OtherOptions group="layout" usualMaxima={LAYOUT_MAXIMA} />
      {children}
    </Group>
  );
}

function Method(): JSX.Element {
  const form = useForm();
  function choose(method: unknown): void {
    const [own, others] = method === "walk" ? [WALK, TWO_PASS] : [TWO_PASS, WALK];
    form.revise(["method"], (values, aside) => [
      ...setAside(others),
      ...broughtBack(own, values, aside),
      [["method"], method],
    ]);
  }
  const alone = (name: string, rivals: string[]) => (value: unknown) =>
    form.revise([name], insteadOf(rivals, name, value));
  return (
    <>
      <Option name="method" onChange={choose} />
      {form.get(["method"]) === "walk" ? (
        <>
          <Option name="walks" usualMax={16} />
          <Option name="columns" usualMax={16} />
        </>
      ) : (
        <>
          <Option name="width" onChange={alone("width", ["widths"])} />
          <Option name="widths" onChange={alone("widths", ["width", "floors"])} />
          <Option name="branching" usualMax={4} />
        </>
      )}
    </>
  );
}

export function MapControls({ looks }: { looks: Looks }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const preset = presetOf(form.values);
  const given = floorsOf(form.values);
  // A preset's rules follow the height that was drawn.
  const floors = Array.isArray(given) ? (form.outcome(["floors"]) ?? given[0]) : given;
  const starts = {
    path: ["starts"],
    value: form.get(["starts"]),
    set: (value: unknown): void => form.set(["starts"], value),
  };
  const base = useMemo(() => presetRules(preset, floors), [preset, floors]);
  if (form.standing === "unknown") return <p class="card">{t.notices.mendFile}</p>;
  return (
    <div class="card">
      {form.standing === "old" && <p class="explanation">{t.notices.lastGoodShown}</p>}
      <div class="fields">
        <SeedOption fallback={USUAL_SEED} />
        <Option
          name="preset"
          fallback={preset ?? ""}
          onChange={(name) => form.revise(["preset"], (values) => choosePreset(values, name))}
        />
        <Floors fallback={base.floors} />
        <Method />
        <RangeRule rule={starts} label={t.options.starts[0]} hint={t.options.starts[1]} />
        <Option name="boss" fallback={base.boss} />
        <ChoiceRules {...{ base, looks }} />
      </div>
      <Rooms {...{ base, looks }} />
      <FixedFloors {...{ base, looks }} />
      <LayoutControls>
        <LayoutAt base={base} />
      </LayoutControls>
      <Group title={t.groups.more} names={["widthAt", "pools"]} startsOpen={false}>
        <MostFloors fallback={base.floors} />
        <OtherOptions except={PLACED} />
        <WidthAt base={base} />
        <Pools {...{ base, looks }} />
      </Group>
    </div>
  );
}
