import type { JSX } from "preact";
import { FormContext, useFormOf } from "../form/form.ts";
import { AS_TEXT } from "../form/revision.ts";
import { MapControls } from "../map/controls.tsx";
import { useLooks } from "../map/looks.ts";
import { SurveyCard, TrialNote } from "../map/survey.tsx";
import type { Surveying } from "../map/use-survey.ts";
import { spellFile } from "../settings/spell.ts";
import type { DeskProps } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { Editor } from "./editor.tsx";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

export function MapTab(props: DeskProps<string> & { surveying: Surveying }): JSX.Element {
  const t = useTexts();
  const { desk, edit, surveying } = props;
  const trial = desk.opened ? undefined : surveying.trial;
  // A survey's seed is only looked at, so the desk does not remember its map.
  const showing = useLevel(
    "map",
    trial ? { desk: { ...desk, source: trial.text }, edit, remember: () => {} } : props,
  );
  const form = useFormOf("map", AS_TEXT, props, showing);
  const level = showing.made?.level;
  const looks = useLooks(level?.format === "pathloom-map" ? level.options : undefined);
  const controls = desk.opened ? (
    <OpenedCard opened={desk.opened} {...{ desk, edit, showing }} sourceOf={spellFile} />
  ) : (
    <FormContext.Provider value={form}>
      <MapControls looks={looks} />
    </FormContext.Provider>
  );
  return (
    <Workbench controls={controls} isBusy={showing.isBusy}>
      {trial && <TrialNote seed={trial.seed} onBack={() => surveying.show(undefined)} />}
      <LevelView {...{ showing, desk, edit }} />
      {!desk.opened && (
        <Editor
          title={t.map.rulesFile}
          stem="rules"
          refusal={showing.refusal}
          {...{ desk, edit }}
        />
      )}
      {!desk.opened && <SurveyCard text={desk.source} surveying={surveying} />}
    </Workbench>
  );
}
