import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { drawSurvey } from "../../src/formats/index.ts";
import { saveFile } from "../takeaway/download.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Surveyed, SurveyOrder } from "../work/survey.ts";
import { useJob } from "../work/use-job.ts";

const SIZES = [100, 1000];

interface SurveyProps {
  /** The rules file. */
  text: string;
  onShow(seed: string): void;
}

interface FindingsProps extends Pick<SurveyProps, "onShow"> {
  surveyed: Surveyed;
  isOld: boolean;
}

function Findings({ surveyed, isOld, onShow }: FindingsProps): JSX.Element {
  const t = useTexts();
  const { rules, survey, refusals } = surveyed;
  const svg = useMemo(() => drawSurvey(survey, rules, t.language), [survey, rules, t]);
  const name = isOld ? `${t.old.prefix}-survey.svg` : "survey.svg";
  return (
    <>
      <p role="status">
        {t.survey.summary(survey.failed, survey.seeds, survey.milliseconds.median.toFixed(1))}
      </p>
      {survey.failed < survey.seeds && (
        <p class="note">
          {t.survey.worst}{" "}
          {t.map.pacing(survey.longestStreak, survey.longestCorridor, survey.fewestChoices)}
        </p>
      )}
      {survey.failures.map(({ seed, count }, at) => (
        <div key={seed} class="refused">
          <Explanation refusal={refusals[at]} />
          <div class="buttons">
            <Button label={t.survey.show(count, seed)} isOff={isOld} onClick={() => onShow(seed)} />
          </div>
        </div>
      ))}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="survey" tabIndex={0}>
        <img alt={t.survey.chart} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
      </div>
      <div class="buttons">
        <Button icon="download" label={name} onClick={() => saveFile(name, new Blob([svg]))} />
      </div>
    </>
  );
}

/** Tries the rules on many seeds, when asked to. */
export function SurveyCard({ text, onShow }: SurveyProps): JSX.Element {
  const t = useTexts();
  const [order, setOrder] = useState<SurveyOrder | undefined>(undefined);
  const { current, refusal, isBusy } = useJob("survey", order);
  const isOld = order !== undefined && order.text !== text;
  return (
    <Card title={t.survey.title} tools={isOld && <OldMark />}>
      <div class="buttons">
        {isBusy ? (
          <Button icon="stop" label={t.pack.cancel} onClick={() => setOrder(undefined)} />
        ) : (
          SIZES.map((seeds) => (
            <Button
              key={seeds}
              icon="survey"
              label={t.survey.run(seeds)}
              onClick={() => setOrder({ text, seeds })}
            />
          ))
        )}
        <span class="note">{isBusy ? t.working : t.survey.note}</span>
      </div>
      {refusal && !isBusy && <Explanation refusal={refusal} />}
      {order && current && <Findings surveyed={current} {...{ isOld, onShow }} />}
    </Card>
  );
}
