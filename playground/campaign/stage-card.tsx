/** The form of one stage, and of the changes to its single levels. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Field, Group } from "../form/field.tsx";
import { isAtFault, useForm } from "../form/form.ts";
import { Choices, NumberInput, TextInput } from "../form/inputs.tsx";
import type { DeskProps } from "../state/desk.ts";
import { fieldsAt } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import type { Showing } from "../work/use-level.ts";
import { DataFields } from "./data-fields.tsx";
import { LevelFiles, RulesFile, RulesOfFiles, rulesIn } from "./file-fields.tsx";
import { type Layer, optionsInForce } from "./layer.ts";
import { OptionsGroup, VaryingGroup } from "./layer-fields.tsx";
import { isPinned, onLevel, overrideEdits } from "./override.ts";
import { KINDS, type Outline, withKind } from "./stages.ts";
import { FILE_NAMES } from "./value-fields.tsx";

interface StageProps {
  stage: Outline;
  /** The level in view, counted within this stage, if it is one of its own. */
  level: number | undefined;
  campaign: DeskProps<string>;
  /** With a level only if it is of this stage. */
  showing: Showing;
  onShow(level: number): void;
}

/** What differs on the level in view. */
function Override({
  stage,
  level,
  campaign,
  showing,
  below,
}: StageProps & { below: Layer }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const path = [...stage.path, "overrides", `${level}`];
  const ofStage = onLevel(form.get(below.path), Number(level), showing.made?.level.options);
  const under = optionsInForce(ofStage, { ...below, path: [] });
  const layer = { type: below.type, path: [...path, below.type], under, isOverride: true };
  const isGenerated = stage.kind !== "files" && form.get([...path, "file"]) === undefined;
  return (
    <Group class="room" title={t.stage.onlyLevel(Number(level))} path={path} isLazy>
      {isGenerated && (
        <Field path={[...path, "seed"]} label={t.stage.ownSeed}>
          {(wiring) => (
            <TextInput
              {...wiring}
              value={form.get([...path, "seed"])}
              placeholder={t.form.automatic}
              onChange={(seed) =>
                form.revise([...path, "seed"], (values) =>
                  overrideEdits(values, path, { seed: seed || undefined }),
                )
              }
            />
          )}
        </Field>
      )}
      {isGenerated && <OptionsGroup {...{ layer, campaign, showing }} />}
      <DataFields path={[...path, "data"]} hasTimers={below.type === "board"} />
    </Group>
  );
}

function Overrides(props: StageProps & { below: Layer }): JSX.Element {
  const { stage, level, below, onShow } = props;
  const t = useTexts();
  const form = useForm();
  const path = [...stage.path, "overrides"];
  const overrides = fieldsAt(form.values, path);
  const keys = Object.keys(overrides);
  return (
    <Group title={t.stage.overrides} path={path} startsOpen>
      {keys.map((key) => (
        <div key={key} class="override" data-invalid={isAtFault(form, [...path, key])}>
          <Button
            label={t.campaign.levelNumber(key)}
            isOff={!(Number(key) < stage.levels)}
            onClick={() => onShow(Number(key))}
          />
          <span class="note">
            {isPinned(below.type, fieldsAt(overrides, [key, below.type]))
              ? t.stage.pinned
              : t.stage.changed(Object.keys(fieldsAt(overrides, [key])))}
          </span>
          <Button
            icon="remove"
            look="icon"
            label={`${t.stage.removeOverride}: ${t.campaign.levelNumber(key)}`}
            onClick={() => form.set(keys.length > 1 ? [...path, key] : path, undefined)}
          />
        </div>
      ))}
      {level !== undefined && <Override key={level} {...props} />}
    </Group>
  );
}

export function StageCard(props: StageProps): JSX.Element {
  const { stage, campaign, showing } = props;
  const { path, kind } = stage;
  const t = useTexts();
  const form = useForm();
  const { files = {} } = campaign.desk;
  const rulesFile = form.get([...path, "map", "file"]);
  const under = useMemo(() => rulesIn(files, rulesFile), [files, rulesFile]);
  const holdsMaps =
    kind === "files" ? showing.made?.level.format === "pathloom-map" : kind === "map";
  const type = holdsMaps ? "map" : "board";
  const layer: Layer = { type, path: [...path, type], under, isOverride: false };
  const [name, levels] = [
    [...path, "name"],
    [...path, "levels"],
  ];
  return (
    <Card title={t.stage.title(stage.name)} class="stage-form">
      <div class="fields">
        <Field path={name} label={t.stage.name} hint={t.stage.nameHint}>
          {(wiring) => (
            <TextInput
              {...wiring}
              value={form.get(name)}
              onChange={(text) => form.set(name, text)}
            />
          )}
        </Field>
        <Field path={["kind"]} label={t.stage.holds}>
          {(wiring) => (
            <Choices
              {...wiring}
              values={KINDS}
              value={kind}
              labelOf={(each) => t.stage.kinds[each]}
              onChange={(next) => campaign.edit((desk) => withKind(desk, stage, next))}
            />
          )}
        </Field>
        {kind === "files" ? (
          <LevelFiles {...{ path, files }} />
        ) : (
          <Field path={levels} label={t.stage.levels}>
            {(wiring) => (
              <NumberInput
                {...wiring}
                min={1}
                value={form.get(levels)}
                onChange={(count) => count !== undefined && form.set(levels, count)}
              />
            )}
          </Field>
        )}
        {kind === "files" && !holdsMaps && <RulesOfFiles path={path} />}
        {kind === "map" && <RulesFile {...{ path, files }} />}
      </div>
      {kind !== "files" && <VaryingGroup {...{ layer, campaign, showing }} />}
      {kind !== "files" && <OptionsGroup {...{ layer, campaign, showing }} />}
      <DataFields path={[...path, "data"]} hasTimers={!holdsMaps} />
      <Overrides {...props} below={layer} />
      <datalist id={FILE_NAMES}>
        {Object.keys(files).map((file) => (
          <option key={file} value={file} />
        ))}
      </datalist>
    </Card>
  );
}
