import type { JSX } from "preact";
import { Field } from "../form/field.tsx";
import { isAtFault, useForm } from "../form/form.ts";
import { SeedOption } from "../form/option.tsx";
import { editText } from "../settings/edit.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { KINDS, type Outline, withMovedStage, withNewStage } from "./stages.ts";

interface StageListProps {
  stages: readonly Outline[];
  chosen: number;
  /** Opens a stage, which may be one of the text that `change` makes. */
  onOpen(position: number, change?: (text: string) => string): void;
}

/** The campaign's seed, and its stages in the order of play. */
export function StageList({ stages, chosen, onOpen }: StageListProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const move = (to: number): void => onOpen(to, (text) => withMovedStage(text, chosen, to));
  const remove = (): void =>
    onOpen(Math.max(0, chosen - 1), (text) => editText(text, [[stages[chosen].path, undefined]]));
  return (
    <div class="fields">
      <SeedOption fallback={USUAL_SEED} />
      <ol class="stage-list" aria-label={t.stage.list}>
        {stages.map(({ name, kind, path, levels }, position) => (
          // The open stage keeps its element as it moves, and so the focus stays on its buttons.
          <li key={position === chosen ? "chosen" : position} data-invalid={isAtFault(form, path)}>
            <button
              type="button"
              aria-current={position === chosen}
              onClick={() => onOpen(position)}
            >
              <strong>{name}</strong> <span>{t.stage.count[kind](levels)}</span>
            </button>
            {position === chosen && (
              <>
                <Button
                  icon="up"
                  look="icon"
                  label={t.stage.earlier}
                  isOff={chosen === 0}
                  onClick={() => move(chosen - 1)}
                />
                <Button
                  icon="down"
                  look="icon"
                  label={t.stage.later}
                  isOff={chosen === stages.length - 1}
                  onClick={() => move(chosen + 1)}
                />
                <Button
                  icon="remove"
                  look="icon"
                  label={t.stage.remove}
                  isOff={stages.length === 1}
                  onClick={remove}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      <Field path={["newStage"]} label={t.stage.add} layout="stacked">
        {() => (
          <div class="buttons new-stage">
            {KINDS.map((kind) => (
              <Button
                key={kind}
                icon="add"
                label={t.stage.kinds[kind]}
                aria-label={`${t.stage.add}: ${t.stage.kinds[kind]}`}
                onClick={() =>
                  onOpen(stages.length, (text) => withNewStage(text, kind, t.stage.stems[kind]))
                }
              />
            ))}
          </div>
        )}
      </Field>
    </div>
  );
}
