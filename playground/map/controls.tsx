import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MapOptions } from "../../src/index.ts";
import { Group } from "../form/field.tsx";
import { type Edit, useForm } from "../form/form.ts";
import { Option, SeedOption } from "../form/option.tsx";
import { useTexts } from "../texts/index.ts";
import { USUAL_SEED } from "../work/level.ts";
import { useJob } from "../work/use-job.ts";
import type { Looks } from "./looks.ts";
import { Rooms } from "./rooms.tsx";

const METHODS_OPTIONS = ["width", "widths", "branching", "walks", "columns"];
const NO_PRESET: MapOptions = { boss: true, distinctForks: false, floors: 15 };

function cleared(names: readonly string[]): Edit[] {
  return names.map((name) => [[name], undefined]);
}

export function LayoutControls(): JSX.Element {
  const t = useTexts();
  return (
    <Group title={t.groups.layout} path={["layout"]}>
      <Option name="orientation" />
      <Option name="floorSpacing" usualMax={200} />
      <Option name="nodeSpacing" usualMax={200} />
      <Option name="jitterAcross" usualMax={50} />
      <Option name="jitterAlong" usualMax={50} />
      <Option name="nodeRadius" usualMax={40} />
    </Group>
  );
}

export function MapControls({ looks }: { looks: Looks }): JSX.Element {
  const form = useForm();
  const preset =
    form.get(["preset"]) ?? (form.get(["rooms"]) === undefined ? "standard" : undefined);
  const widths = form.get(["widths"]);
  const floors = form.get(["floors"]) ?? (Array.isArray(widths) ? widths.length : undefined);
  const asked = useMemo(
    () => (preset === undefined ? undefined : ({ preset, floors } as MapOptions)),
    [preset, floors],
  );
  const { last } = useJob("preset", asked);
  const base = (asked && last) ?? NO_PRESET;
  return (
    <div class="card">
      <div class="fields">
        <SeedOption fallback={USUAL_SEED} />
        <Option
          name="preset"
          fallback={preset ?? ""}
          onChange={(name) => form.set(["preset"], name)}
        />
        <Option name="floors" fallback={base.floors} usualMax={40} />
        <Option
          name="method"
          onChange={(method) => form.set(["method"], method, ...cleared(METHODS_OPTIONS))}
        />
        {form.get(["method"]) === "walk" ? (
          <>
            <Option name="walks" usualMax={16} />
            <Option name="columns" usualMax={16} />
          </>
        ) : (
          <>
            <Option
              name="width"
              onChange={(width) => form.set(["width"], width, ...cleared(["widths"]))}
            />
            <Option
              name="widths"
              onChange={(list) => form.set(["widths"], list, ...cleared(["width", "floors"]))}
            />
            <Option name="branching" usualMax={4} />
          </>
        )}
        <Option name="starts" />
        <Option name="boss" fallback={base.boss} />
        <Option name="distinctForks" fallback={base.distinctForks} />
      </div>
      <Rooms {...{ base, looks }} />
      <LayoutControls />
    </div>
  );
}
