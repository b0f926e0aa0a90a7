import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PackStage } from "../../src/index.ts";
import { FormContext, useFormOf } from "../form/form.ts";
import { AS_TEXT } from "../form/revision.ts";
import { fieldsOf } from "../settings/read.ts";
import type { DeskProps } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Card } from "../ui/card.tsx";
import { useMayReplace } from "../ui/may-change.ts";
import type { Showing } from "../work/use-level.ts";
import { StageCard } from "./stage-card.tsx";
import { StageList } from "./stage-list.tsx";
import { outlinesOf, spotOf } from "./stages.ts";

interface CampaignFormProps {
  campaign: DeskProps<string>;
  showing: Showing;
  planned: readonly PackStage[] | undefined;
}

/** Edits a campaign's file in place, one stage at a time. */
export function CampaignForm({ campaign, showing, planned }: CampaignFormProps): JSX.Element {
  const t = useTexts();
  const { desk, edit } = campaign;
  const form = useFormOf("board", AS_TEXT, campaign, showing);
  const mayReplace = useMayReplace(desk);
  const stages = outlinesOf(form.values, planned);
  const spot = spotOf(stages, desk.index ?? 0);
  // It follows the level in view, but not a count of levels that is half typed.
  const [opened, setOpened] = useState({ position: spot.position, index: desk.index });
  useLayoutEffect(() => {
    if (opened.index !== desk.index) setOpened({ position: spot.position, index: desk.index });
  });
  const chosen = Math.min(opened.position, stages.length - 1);
  const stage = stages[chosen];

  function open(position: number, change?: (text: string) => string): void {
    const source = change?.(desk.source) ?? desk.source;
    const index = outlinesOf(fieldsOf(source), planned)[position]?.first;
    // What is set aside is known by its stage's position, which a change to the list may give to another.
    edit(() => (change ? { source, index, aside: undefined } : { index }));
    setOpened({ position, index });
  }

  function show(level: number): void {
    if (mayReplace()) edit(() => ({ index: stage.first + level, opened: undefined }));
  }

  if (form.standing === "unknown") return <p class="card">{t.stage.mendFile}</p>;
  const isInView = spot.position === chosen && desk.opened === undefined;
  return (
    <FormContext.Provider value={form}>
      {form.standing === "old" && <p class="explanation">{t.stage.lastGoodShown}</p>}
      <fieldset class="campaign-form" disabled={form.standing === "old"}>
        <Card title={t.stage.list}>
          <StageList {...{ stages, chosen }} onOpen={open} />
        </Card>
        {stage && (
          <StageCard
            key={chosen}
            {...{ stage, campaign }}
            level={isInView ? spot.level : undefined}
            showing={
              showing.made?.level.stage === stage.name ? showing : { ...showing, made: undefined }
            }
            onShow={show}
          />
        )}
      </fieldset>
    </FormContext.Provider>
  );
}
