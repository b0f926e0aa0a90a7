import type { JSX } from "preact";
import { FormContext, useFormOf } from "../form/form.ts";
import { AS_TEXT } from "../form/revision.ts";
import { MapControls } from "../map/controls.tsx";
import { useLooks } from "../map/looks.ts";
import { SurveyCard } from "../map/survey.tsx";
import { spellFile } from "../settings/spell.ts";
import type { DeskProps } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { Editor } from "./editor.tsx";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

export function MapTab(props: DeskProps<string>): JSX.Element {
  const t = useTexts();
  const { desk, edit } = props;
  const showing = useLevel("map", props);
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
      <LevelView {...{ showing, desk, edit }} />
      {!desk.opened && (
        <Editor
          title={t.map.rulesFile}
          stem="rules"
          refusal={showing.refusal}
          {...{ desk, edit }}
        />
      )}
      {!desk.opened && (
        <SurveyCard text={desk.source} onShow={(seed) => form.set(["seed"], seed)} />
      )}
    </Workbench>
  );
}
