import type { ComponentChildren, JSX } from "preact";
import { NumberInput } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { Curve } from "../work/curve.ts";
import { CurveChart } from "./curve.tsx";
import { spotOf } from "./stages.ts";

interface CurveCardProps {
  curve: Curve;
  isOld: boolean;
  /** In the whole pack. The page names a level as its override does: by its stage, and its index there. */
  index: number;
  onChoose(index: number): void;
  /** What can be done to the chosen level. */
  children: ComponentChildren;
}

export function CurveCard({
  curve,
  isOld,
  index,
  onChoose,
  children,
}: CurveCardProps): JSX.Element {
  const t = useTexts();
  const { stages, size, samples, points, refusals } = curve;
  const { position, level } = spotOf(stages, index);
  const { first, levels } = stages[position];
  const isLevel = (typed: number | undefined): typed is number =>
    Number.isInteger(typed) && Number(typed) >= 0 && Number(typed) < levels;
  return (
    <section class="card wide curve-card" aria-label={t.campaign.curve}>
      <CurveChart {...{ curve, index, onChoose }} />
      <p class="note">
        {samples < size && `${t.campaign.sampled(samples, size)} `}
        {t.campaign.progress(points.length + refusals.length, samples)}{" "}
        {refusals.length > 0 && t.campaign.failed(refusals.length)}
      </p>
      {refusals.length > 0 && <Explanation refusal={refusals[0]} isOfFile />}
      <div class="buttons">
        <div class="buttons level-picker">
          <Button
            icon="previous"
            look="icon"
            label={t.campaign.previous}
            isOff={index === 0}
            onClick={() => onChoose(index - 1)}
          />
          <select
            aria-label={t.campaign.stage}
            value={position}
            onChange={({ currentTarget }) => onChoose(stages[Number(currentTarget.value)].first)}
          >
            {stages.map(({ name }, at) => (
              <option key={name} value={at}>
                {name}
              </option>
            ))}
          </select>
          <span aria-hidden="true">{t.campaign.level}</span>
          <NumberInput
            aria-label={t.campaign.level}
            min={0}
            max={levels - 1}
            value={level}
            onChange={(typed) => isLevel(typed) && onChoose(first + typed)}
          />
          <Button
            icon="next"
            look="icon"
            label={t.campaign.next}
            isOff={index >= size - 1}
            onClick={() => onChoose(index + 1)}
          />
        </div>
        {children}
        {isOld && <OldMark />}
      </div>
    </section>
  );
}
