import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CurveCard } from "../campaign/curve.tsx";
import { FilesCard } from "../campaign/files-card.tsx";
import { PackCard } from "../campaign/pack-card.tsx";
import type { Packing } from "../campaign/use-packing.ts";
import type { DeskProps } from "../state/desk.ts";
import { EXAMPLES } from "../state/examples.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useMayReplace } from "../ui/use-may-replace.ts";
import { Workbench } from "../ui/workbench.tsx";
import { useJob } from "../work/use-job.ts";
import { useLevel } from "../work/use-level.ts";
import { Editor } from "./editor.tsx";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

const EXAMPLE_NAMES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

export function CampaignTab(props: DeskProps<string> & { packing: Packing }): JSX.Element {
  const t = useTexts();
  const { desk, edit, packing } = props;
  const { source: text, files, index = 0 } = desk;
  const campaign = useMemo(() => ({ text, files }), [text, files]);
  const measured = useJob("curve", campaign);
  const showing = useLevel("campaign", props);
  const mayReplace = useMayReplace(desk);
  const curve = measured.last;
  const controls = (
    <>
      {desk.opened && <OpenedCard opened={desk.opened} {...{ desk, edit, showing }} />}
      <Editor
        title={t.campaign.file}
        stem="campaign"
        refusal={measured.refusal}
        {...{ desk, edit }}
      >
        <div class="buttons">
          {EXAMPLE_NAMES.map((name) => (
            <Button
              key={name}
              label={t.campaign.examples[name]}
              aria-pressed={text === EXAMPLES[name]}
              onClick={() => edit(() => ({ source: EXAMPLES[name] }))}
            />
          ))}
        </div>
      </Editor>
      <FilesCard {...{ desk, edit }} reading={measured.current} />
      <PackCard {...{ campaign, packing }} plan={measured.current} />
    </>
  );
  return (
    <Workbench controls={controls} isBusy={showing.isBusy} isWide>
      {curve && (
        <CurveCard
          curve={curve}
          isOld={measured.current === undefined}
          index={Math.min(index, curve.size - 1)}
          onChoose={(chosen) =>
            mayReplace() && edit(() => ({ index: chosen, opened: undefined }), "level")
          }
        />
      )}
      <LevelView {...{ showing, desk, edit }} />
    </Workbench>
  );
}
