import type { JSX } from "preact";
import { FormContext, useFormOf } from "../form/form.ts";
import { Option, OtherOptions, SeedOption } from "../form/option.tsx";
import { AS_OPTIONS, insteadOf, setAside } from "../form/revision.ts";
import { LayoutControls } from "../map/controls.tsx";
import type { DeskProps } from "../state/desk.ts";
import type { Fields } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

export function SpireTab(props: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const { desk, edit } = props;
  const showing = useLevel("spire", props);
  const form = useFormOf("spire", AS_OPTIONS, props, showing);
  const controls = desk.opened ? (
    <OpenedCard opened={desk.opened} {...{ desk, edit, showing }} sourceOf={(options) => options} />
  ) : (
    <FormContext.Provider value={form}>
      <div class="card">
        <div class="fields">
          <SeedOption
            fallback={showing.made?.level.seed ?? ""}
            onChange={(seed) => form.set(["seed"], seed, ...setAside(["decimalSeed"]))}
          />
          <Option
            name="decimalSeed"
            onChange={(seed) =>
              form.revise(["decimalSeed"], insteadOf(["seed"], "decimalSeed", seed))
            }
          />
          <OtherOptions except={["seed", "decimalSeed"]} usualMaxima={{ act: 4, ascension: 20 }} />
          <p class="note">{t.map.spireNote}</p>
        </div>
        <LayoutControls />
      </div>
    </FormContext.Provider>
  );
  return (
    <Workbench controls={controls} isBusy={showing.isBusy}>
      <LevelView {...{ showing, desk, edit }} />
    </Workbench>
  );
}
