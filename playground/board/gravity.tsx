/** A board's gravity, and those that follow it in turn. Both edit one list. */
import type { JSX } from "preact";
import { Field } from "../form/field.tsx";
import { type Form, useForm } from "../form/form.ts";
import { Select } from "../form/inputs.tsx";
import { choiceLabel, infoOf, Option } from "../form/option.tsx";
import { useTexts } from "../texts/index.ts";
import { GravityPicture } from "./pictures.tsx";

function turnsOf({ values: { gravity = "none", gravitySequence } }: Form): unknown[] {
  return Array.isArray(gravitySequence) && gravitySequence.length > 0 ? gravitySequence : [gravity];
}

/** Only one of the two options is ever given, so they cannot disagree. */
function setTurns(form: Form, turns: readonly unknown[]): void {
  const [first] = turns;
  if (turns.length > 1) form.set(["gravitySequence"], turns, [["gravity"], undefined]);
  else
    form.set(["gravity"], first === "none" ? undefined : first, [["gravitySequence"], undefined]);
}

export function Gravity({ onChange }: { onChange?(gravity: unknown): void }): JSX.Element {
  const form = useForm();
  const turns = turnsOf(form);
  return (
    <Option
      name="gravity"
      fallback={turns[0]}
      pictureOf={(gravity) => <GravityPicture gravity={gravity} />}
      onChange={onChange ?? ((gravity) => setTurns(form, turns.with(0, gravity)))}
    />
  );
}

/** A list for each later move, and a blank one that adds another. */
export function GravitySequence(): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const turns = turnsOf(form);
  const [label, hint] = t.options.gravitySequence;
  const labelOf = (gravity: string): string => choiceLabel(t, "gravity", gravity);
  return (
    <Field path={["gravitySequence"]} {...{ label, hint }} layout="stacked">
      {(wiring) => (
        <div class="turns">
          <span>{labelOf(String(turns[0]))}</span>
          {turns.map((_, before) => (
            <Select
              key={before}
              id={before === 0 ? wiring.id : undefined}
              aria-label={t.board.gravityAfter(before + 2)}
              aria-describedby={wiring["aria-describedby"]}
              values={infoOf(form, "gravity").choices ?? []}
              value={turns[before + 1]}
              blank={before + 1 < turns.length ? t.form.remove : t.board.thenGravity}
              labelOf={labelOf}
              onChange={(next) =>
                setTurns(form, turns.toSpliced(before + 1, 1, ...(next ? [next] : [])))
              }
            />
          ))}
        </div>
      )}
    </Field>
  );
}

/** Tells a player which way the tiles will slide after the next move. */
export function NextGravity({ gravity }: { gravity: string }): JSX.Element {
  const t = useTexts();
  return (
    <span class="next-gravity" aria-live="polite">
      <GravityPicture gravity={gravity} />
      {t.board.nextGravity(choiceLabel(t, "gravity", gravity))}
    </span>
  );
}
