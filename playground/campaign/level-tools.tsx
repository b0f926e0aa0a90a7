import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PackStage } from "../../src/index.ts";
import { randomSeed } from "../form/option.tsx";
import { editText } from "../settings/edit.ts";
import { fieldsOf } from "../settings/read.ts";
import type { DeskProps } from "../state/desk.ts";
import { type Fields, fieldsAt, valueAt, withEdit } from "../state/fields.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useNotify } from "../ui/notice.tsx";
import { isSound } from "../work/findings.ts";
import type { Showing } from "../work/use-level.ts";
import { putInCampaign } from "./add-level.ts";
import { rulesIn } from "./file-fields.tsx";
import { isPinned, onLevel, overrideEdits, pinned } from "./override.ts";
import { spotOf } from "./stages.ts";

interface LevelToolsProps extends Pick<DeskProps<string>, "desk" | "edit"> {
  showing: Showing;
  stages: readonly PackStage[];
  /** Whether the stages are of an earlier text. */
  isOld: boolean;
  index: number;
}

/** Rerolls or pins the level in view, or puts an edited one in its place, all by its override. */
export function LevelTools({
  desk,
  edit,
  showing,
  stages,
  isOld,
  index,
}: LevelToolsProps): JSX.Element | null {
  const t = useTexts();
  const notify = useNotify();
  const campaign = useMemo(() => fieldsOf(desk.source) ?? {}, [desk.source]);
  const { position, level } = spotOf(stages, index);
  const { name, type } = stages[position];
  const stage = fieldsAt(campaign, ["stages", `${position}`]);
  const path = ["stages", `${position}`, "overrides", `${level}`];
  const override = fieldsAt(campaign, path);
  const isOn = override.seed !== undefined && isPinned(type, fieldsAt(override, [type]));
  const made = showing.isOld ? undefined : showing.made?.level;
  const unpinned = [`${path.join(".")} unpinned`];

  function change(changes: Fields, kept?: Fields): void {
    edit(({ source, aside = {} }) => ({
      source: editText(source, overrideEdits(campaign, path, changes)),
      aside: withEdit(aside, [unpinned, kept]),
    }));
  }

  function pin(): void {
    const layers = [stage, override].flatMap((layer) => {
      const options = fieldsAt(onLevel(layer[type], level, made?.options), []);
      return [rulesIn(desk.files ?? {}, options.file), options];
    });
    change({ seed: made?.seed, [type]: pinned(type, layers) }, override);
  }

  function unpin(): void {
    const isUsual = override.seed === `${campaign.seed ?? USUAL_SEED}/${name}/${level}`;
    change({
      seed: isUsual ? undefined : override.seed,
      [type]: valueAt(desk.aside, [...unpinned, type]),
    });
  }

  const isUnsure = stage.name !== name || (isOld && showing.refusal !== undefined);
  if (desk.opened) {
    const edited = showing.isOld ? undefined : showing.made;
    const fits =
      edited?.findings && isSound(edited.findings) && edited.level.format === `pathloom-${type}`;
    const put = (): void =>
      edited &&
      notify(putInCampaign({ desk, edit }, edited, path, (t) => t.campaign.wasPut(name, level)));
    return (
      <Button
        icon="campaign"
        look="primary"
        label={t.campaign.put(level)}
        isOff={isUnsure || !fits}
        onClick={put}
      />
    );
  }
  if (stage.files !== undefined || override.file !== undefined) return null;
  return (
    <>
      <Button
        icon="dice"
        label={t.campaign.reroll}
        title={t.campaign.rerollHint}
        isOff={isUnsure || isOn}
        onClick={() => change({ seed: randomSeed() })}
      />
      <Button
        icon="pin"
        label={t.campaign.pin}
        title={t.campaign.pinHint}
        aria-pressed={isOn}
        isOff={isUnsure || (!isOn && made === undefined)}
        onClick={isOn ? unpin : pin}
      />
    </>
  );
}
