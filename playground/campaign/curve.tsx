import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawChart } from "../../src/formats/index.ts";
import { NumberInput } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import type { Curve } from "../work/curve.ts";

interface CurveProps {
  curve: Curve;
  index: number;
  onChoose(index: number): void;
}

export function CurveCard({ curve, index, onChoose }: CurveProps): JSX.Element {
  const t = useTexts();
  const holder = useRef<HTMLDivElement>(null);
  const { stages, size, points, refusals } = curve;
  const svg = useMemo(() => drawChart(stages, points, t.campaign.chart), [stages, points, t]);

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    // The library escapes the stages' names, which are all the users' text in a chart.
    element.innerHTML = svg;
    element.querySelector(`[data-index="${index}"]`)?.classList.add("chosen-level");
    // On the press, as a chart that is still filling in is replaced before a click could end.
    element.onpointerdown = ({ target }) => {
      const chosen = (target as Element).getAttribute("data-index");
      if (chosen !== null) onChoose(Number(chosen));
    };
  }, [svg, index, onChoose]);

  const isLevel = (typed: number | undefined): typed is number =>
    Number.isInteger(typed) && Number(typed) >= 0 && Number(typed) < size;
  const tools = (
    <div class="buttons">
      <Button
        icon="previous"
        look="icon"
        label={t.campaign.previous}
        isOff={index === 0}
        onClick={() => onChoose(index - 1)}
      />
      <NumberInput
        aria-label={t.campaign.level}
        min={0}
        max={size - 1}
        value={index}
        onChange={(typed) => isLevel(typed) && onChoose(typed)}
      />
      <Button
        icon="next"
        look="icon"
        label={t.campaign.next}
        isOff={index >= size - 1}
        onClick={() => onChoose(index + 1)}
      />
    </div>
  );
  return (
    <Card title={t.campaign.curve} class="wide" tools={tools}>
      <div class="curve" ref={holder} role="img" aria-label={t.campaign.curve} />
      <p class="note">
        {t.campaign.progress(points.length + refusals.length, size)}{" "}
        {refusals.length > 0 && t.campaign.failed(refusals.length)}
      </p>
      {refusals.length > 0 && <Explanation refusal={refusals[0]} />}
    </Card>
  );
}
