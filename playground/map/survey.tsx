import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawSurvey } from "../../src/formats/index.ts";
import { saveFile } from "../takeaway/download.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { SurveyFindings } from "../work/survey.ts";
import type { Surveying } from "./use-survey.ts";

const SIZES = [100, 1000];

interface FindingsProps {
  findings: SurveyFindings;
  isOld: boolean;
  onShow(seed: string): void;
}

function Findings({ findings, isOld, onShow }: FindingsProps): JSX.Element {
  const t = useTexts();
  const { rules, survey, refusals } = findings;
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
            <Button label={t.survey.show(count, seed)} onClick={() => onShow(seed)} />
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
export function SurveyCard({
  text,
  surveying,
}: {
  text: string;
  surveying: Surveying;
}): JSX.Element {
  const t = useTexts();
  const { order, current, refusal, isBusy, run, show } = surveying;
  const isOld = order !== undefined && order.text !== text;
  const tried = current?.tried ?? 0;
  return (
    <Card title={t.survey.title} tools={isOld && <OldMark />}>
      <div class="buttons">
        {isBusy ? (
          <Button icon="stop" label={t.pack.cancel} onClick={() => run()} />
        ) : (
          SIZES.map((seeds) => (
            <Button
              key={seeds}
              icon="survey"
              label={t.survey.run(seeds)}
              onClick={() => run(seeds)}
            />
          ))
        )}
        <span class="note">
          {order && isBusy ? t.survey.progress(tried, order.seeds) : t.survey.note}
        </span>
      </div>
      {isBusy && <progress aria-label={t.survey.title} value={tried} max={order?.seeds} />}
      {refusal && !isBusy && <Explanation refusal={refusal} />}
      {order && current?.findings && (
        <Findings findings={current.findings} isOld={isOld} onShow={show} />
      )}
    </Card>
  );
}

/** Says that the map on show is of a survey's seed. It comes into view, as the survey is far below. */
export function TrialNote({ seed, onBack }: { seed: string; onBack(): void }): JSX.Element {
  const t = useTexts();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void ref.current?.scrollIntoView({ block: "center" }), [seed]);
  return (
    <div class="buttons wide" ref={ref}>
      <p role="status">{t.survey.trial(seed)}</p>
      <Button icon="close" label={t.survey.back} onClick={onBack} />
    </div>
  );
}
