import type { JSX } from "preact";
import { FormContext, useFormOf, withEdits } from "../form/form.ts";
import { Option, SeedOption } from "../form/option.tsx";
import { LevelView } from "../level-view.tsx";
import type { DeskProps } from "../state/use-workspace.ts";
import type { Fields } from "../state/workspace.ts";
import { useTexts } from "../texts/index.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { LayoutControls } from "./controls.tsx";

export function SpireTab({ desk, edit, patch }: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const { source } = desk;
  const job = useLevel(desk, { type: "spire", options: source });
  const form = useFormOf("spire", source, (edits) => edit(withEdits(source, edits)), job.refusal);
  const controls = (
    <FormContext.Provider value={form}>
      <div class="card">
        <div class="fields">
          <SeedOption
            fallback={job.last?.level.seed ?? ""}
            onChange={(seed) => form.set(["seed"], seed, [["decimalSeed"], undefined])}
          />
          <Option
            name="decimalSeed"
            onChange={(seed) => form.set(["decimalSeed"], seed, [["seed"], undefined])}
          />
          <Option name="act" usualMax={4} />
          <Option name="ascension" usualMax={20} />
          <p class="note">{t.map.spireNote}</p>
        </div>
        <LayoutControls />
      </div>
    </FormContext.Provider>
  );
  return (
    <Workbench controls={controls} isBusy={job.isBusy}>
      <LevelView {...{ job, desk, patch }} explains={!form.showsRefusal} />
    </Workbench>
  );
}
