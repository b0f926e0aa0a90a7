import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CampaignForm } from "../campaign/campaign-form.tsx";
import { CurveCard } from "../campaign/curve-card.tsx";
import { FilesCard } from "../campaign/files-card.tsx";
import { LevelTools } from "../campaign/level-tools.tsx";
import { PackCard } from "../campaign/pack-card.tsx";
import type { Packing } from "../campaign/use-packing.ts";
import type { DeskProps } from "../state/desk.ts";
import { CAMPAIGN_EXAMPLES as EXAMPLES } from "../state/examples.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { mayChange, useMayReplace } from "../ui/may-change.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useJob } from "../work/use-job.ts";
import { useLevel } from "../work/use-level.ts";
import { Editor } from "./editor.tsx";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

const EXAMPLE_NAMES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
const CLEARED = { files: undefined, aside: undefined, opened: undefined, editing: undefined };

export function CampaignTab(props: DeskProps<string> & { packing: Packing }): JSX.Element {
  const t = useTexts();
  const { desk, edit, packing } = props;
  const { source: text, files, index = 0 } = desk;
  const campaign = useMemo(() => ({ text, files }), [text, files]);
  const measured = useJob("curve", campaign);
  const showing = useLevel("campaign", props);
  const mayReplace = useMayReplace(desk);
  const curve = measured.last;
  const chosen = Math.min(index, (curve?.size ?? Infinity) - 1);
  // The first level that cannot be made is explained at its fields, whichever is in view.
  const refusal = measured.refusal ?? showing.refusal ?? measured.current?.refusals[0];
  function begin(source: string): void {
    const change = { ...CLEARED, source };
    if (mayChange(t, desk, change)) edit(() => change);
  }
  const controls = (
    <>
      {desk.opened && <OpenedCard opened={desk.opened} {...{ desk, edit, showing }} />}
      <CampaignForm campaign={props} showing={{ ...showing, refusal }} planned={curve?.stages} />
    </>
  );
  return (
    <Workbench controls={controls} isBusy={showing.isBusy}>
      {curve && (
        <CurveCard
          curve={curve}
          isOld={measured.current === undefined}
          index={chosen}
          onChoose={(next) =>
            mayReplace() && edit(() => ({ index: next, opened: undefined }), "level")
          }
        >
          <LevelTools
            {...{ desk, edit, showing }}
            stages={curve.stages}
            isOld={measured.current === undefined}
            index={chosen}
          />
        </CurveCard>
      )}
      <LevelView {...{ showing, desk, edit }} />
      <Editor title={t.campaign.file} stem="campaign" {...{ desk, edit, refusal }}>
        <div class="buttons">
          {EXAMPLE_NAMES.map((name) => (
            <Button
              key={name}
              label={t.campaign.examples[name]}
              aria-pressed={text === EXAMPLES[name]}
              onClick={() => begin(EXAMPLES[name])}
            />
          ))}
        </div>
      </Editor>
      <PackCard {...{ campaign, packing }} plan={measured.current} />
      <FilesCard {...{ desk, edit }} reading={measured.current} />
    </Workbench>
  );
}
