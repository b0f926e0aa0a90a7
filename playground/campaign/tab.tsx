import type { JSX } from "preact";
import { Editor } from "../form/editor.tsx";
import { LevelView } from "../level-view.tsx";
import type { DeskProps } from "../state/use-workspace.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Workbench } from "../ui/workbench.tsx";
import { useJob } from "../work/use-job.ts";
import { useLevel } from "../work/use-level.ts";
import { CurveCard } from "./curve.tsx";
import { EXAMPLES } from "./examples.ts";

const EXAMPLE_NAMES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

export function CampaignTab({ desk, edit, replace, patch }: DeskProps<string>): JSX.Element {
  const t = useTexts();
  const { source: text, index = 0 } = desk;
  const measured = useJob("curve", text);
  const job = useLevel(desk, { type: "campaign", text, index });
  const curve = measured.last;
  const controls = (
    <Editor
      title={t.campaign.file}
      fileName="campaign.yaml"
      text={text}
      refusal={measured.refusal}
      onChange={edit}
    >
      <div class="buttons">
        {EXAMPLE_NAMES.map((name) => (
          <Button
            key={name}
            label={t.campaign.examples[name]}
            aria-pressed={text === EXAMPLES[name]}
            onClick={() => replace(EXAMPLES[name])}
          />
        ))}
      </div>
    </Editor>
  );
  return (
    <Workbench controls={controls} isBusy={job.isBusy}>
      {curve && (
        <CurveCard
          curve={curve}
          index={Math.min(index, curve.size - 1)}
          onChoose={(chosen) => chosen !== index && patch({ index: chosen, progress: undefined })}
        />
      )}
      <LevelView {...{ job, desk, patch }} explains={measured.refusal === undefined} />
    </Workbench>
  );
}
