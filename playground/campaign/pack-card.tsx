import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS, type FormatName } from "../../src/formats/index.ts";
import { formatLabel, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { OldMark } from "../ui/old-mark.tsx";
import type { CampaignOrder } from "../work/campaign.ts";
import type { Packing } from "./use-packing.ts";
import type { Plan } from "./zip-pack.ts";

interface PackCardProps {
  campaign: CampaignOrder;
  /** Absent while the text is refused or has not been checked. */
  plan: Plan | undefined;
  packing: Packing;
}

export function PackCard({ campaign, plan, packing }: PackCardProps): JSX.Element {
  const t = useTexts();
  const [chosen, choose] = useState<FormatName>("jsonl");
  const formats = FORMATS.filter(
    ({ levels }) => plan?.stages.every(({ type }) => levels.includes(type)) ?? true,
  )
    .map(({ name }) => name)
    .filter((name) => name !== "csv" || !plan?.outgrowsCsv);
  const format = formats.includes(chosen) ? chosen : "jsonl";

  if (packing.underWay) {
    const { done, size, isOld, cancel } = packing.underWay;
    return (
      <Card title={t.pack.title} tools={isOld && <OldMark />}>
        <progress aria-label={t.pack.title} value={done} max={size} />
        <div class="buttons">
          <Button icon="stop" label={t.pack.cancel} onClick={cancel} />
          <span class="note">{t.pack.progress(done, size)}</span>
        </div>
      </Card>
    );
  }
  return (
    <Card title={t.pack.title}>
      <div class="buttons">
        <select
          aria-label={t.pack.format}
          value={format}
          onChange={({ currentTarget }) => choose(currentTarget.value as FormatName)}
        >
          {formats.map((name) => (
            <option key={name} value={name}>
              {formatLabel(t, name)}
            </option>
          ))}
        </select>
        <Button
          icon="download"
          label={t.pack.download}
          isOff={plan === undefined}
          onClick={() => plan && packing.begin({ ...campaign, plan, format, language: t.language })}
        />
      </div>
      <p class="note">{t.pack.note}</p>
    </Card>
  );
}
