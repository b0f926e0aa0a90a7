import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { addToCampaign, CampaignContext } from "../campaign/add-level.ts";
import { Problems } from "../edit/problems.tsx";
import { verdictOf } from "../edit/verdict.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { useNotify } from "../ui/notice.tsx";
import { type Findings, isSound } from "../work/findings.ts";
import type { Made } from "../work/level.ts";

interface FindingsCardProps {
  made: Made;
  /** Absent while a later edit is being judged. */
  findings: Findings | undefined;
  /** An editor gives the verdict itself. */
  isEditing: boolean;
}

/** The verdict on a level that stands by itself. A campaign takes only one that is sound. */
export function FindingsCard({ made, findings, isEditing }: FindingsCardProps): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const campaign = useContext(CampaignContext);
  const { text, tone } = verdictOf(t, findings);
  const add = campaign && (
    <Button
      icon="campaign"
      label={t.edit.addToCampaign}
      isOff={findings === undefined || !isSound(findings)}
      onClick={() => notify(addToCampaign(campaign, made))}
    />
  );
  return (
    <Card title={t.edit.thisLevel} tools={add}>
      {!isEditing && (
        <p class="verdict" data-tone={tone}>
          {text}
        </p>
      )}
      {!isEditing && made.level.format === "pathloom-map" && (
        <Problems map={made.level} problems={findings?.problems ?? []} />
      )}
    </Card>
  );
}
