import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawChart } from "../../src/formats/index.ts";
import { NumberInput } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Curve } from "../work/curve.ts";

interface CurveProps {
  curve: Curve;
  isOld: boolean;
  index: number;
  onChoose(index: number): void;
}

export function CurveCard({ curve, isOld, index, onChoose }: CurveProps): JSX.Element {
  const t = useTexts();
  const holder = useRef<HTMLDivElement>(null);
  const pressed = useRef<string | null>(null);
  const { stages, size, samples, points, refusals } = curve;
  const svg = useMemo(() => drawChart(stages, points, t.language), [stages, points, t]);
  const measured = points.length + refusals.length;

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    // The library escapes the stages' names, which are all the users' text in a chart.
    element.innerHTML = svg;
    element.querySelector(`[data-index="${index}"]`)?.classList.add("chosen-level");
    // A chart that is still filling in is replaced before a click could end, so the press names the
    // level. The release chooses it: a finger that scrolls is cancelled, and never released.
    element.onpointerdown = ({ target }) => {
      pressed.current = (target as Element).getAttribute("data-index");
    };
    element.onpointerup = () => {
      if (pressed.current !== null) onChoose(Number(pressed.current));
      pressed.current = null;
    };
  }, [svg, index, onChoose]);

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const place = ((index + 0.5) / size) * element.scrollWidth;
    element.scrollLeft = place - element.clientWidth / 2;
  }, [index, size]);

  const isLevel = (typed: number | undefined): typed is number =>
    Number.isInteger(typed) && Number(typed) >= 0 && Number(typed) < size;
  const tools = (
    <div class="buttons">
      {isOld && <OldMark />}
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="curve" ref={holder} role="img" aria-label={t.campaign.curve} tabIndex={0} />
      <p class="note">
        {samples < size && `${t.campaign.sampled(samples, size)} `}
        {t.campaign.progress(measured, samples)}{" "}
        {refusals.length > 0 && t.campaign.failed(refusals.length)}
      </p>
      {refusals.length > 0 && <Explanation refusal={refusals[0]} isOfFile />}
    </Card>
  );
}
