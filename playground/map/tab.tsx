import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Editor } from "../form/editor.tsx";
import { FormContext, useFormOf } from "../form/form.ts";
import { LevelView } from "../level-view.tsx";
import type { DeskProps } from "../state/use-workspace.ts";
import { useTexts } from "../texts/index.ts";
import { useNotify } from "../ui/notice.tsx";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { MapControls } from "./controls.tsx";
import { useLooks } from "./looks.ts";
import { editText, fieldsOf } from "./rules-text.ts";

export function MapTab({ desk, edit, patch }: DeskProps<string>): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const text = desk.source;
  const job = useLevel(desk, { type: "map", text });
  const fields = useMemo(() => fieldsOf(text), [text]);
  const form = useFormOf(
    "map",
    fields,
    (edits) =>
      fields
        ? edit(editText(text, edits))
        : notify({ isError: true, text: (t) => t.notices.mendFile }),
    job.refusal,
  );
  const level = job.last?.level;
  const looks = useLooks(level?.format === "pathloom-map" ? level.options : undefined);
  const controls = (
    <FormContext.Provider value={form}>
      <MapControls looks={looks} />
    </FormContext.Provider>
  );
  return (
    <Workbench controls={controls} isBusy={job.isBusy}>
      <LevelView {...{ job, desk, patch }} />
      <Editor
        title={t.map.rulesFile}
        fileName="rules.yaml"
        text={text}
        refusal={job.refusal}
        onChange={edit}
      />
    </Workbench>
  );
}
