/** The rules that keep a player's choices real. */
import type { JSX } from "preact";
import { Field } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Switch } from "../form/inputs.tsx";
import { Option } from "../form/option.tsx";
import { useTexts } from "../texts/index.ts";
import type { RoomsProps } from "./room-props.ts";
import { roomChoices } from "./room-rules.tsx";
import { ruleAt } from "./rule.ts";
import { NumberRule, RoomsRule } from "./rule-fields.tsx";

export const CHOICE_RULES: readonly string[] = ["distinctForks", "distinctBranches", "maxCorridor"];

export function ChoiceRules({ base, looks }: RoomsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const forks = ruleAt(form, base, ["distinctForks"], false);
  const setForks = (value: unknown): void =>
    forks.set(value === base.distinctForks ? undefined : value);
  const exceptions = {
    ...forks.part("except"),
    set: (except: unknown): void => setForks(except === undefined || { except }),
  };
  const [label, hint] = t.options.distinctForks;
  const [corridorLabel, corridorHint] = t.options.maxCorridor;
  return (
    <>
      <Field path={forks.path} {...{ label, hint }}>
        {(wiring) => <Switch {...wiring} isOn={Boolean(forks.value)} onChange={setForks} />}
      </Field>
      {Boolean(forks.value) && (
        <RoomsRule
          rule={exceptions}
          label={t.options["distinctForks.except"][0]}
          rooms={roomChoices(form, { base, looks })}
        />
      )}
      <Option name="distinctBranches" fallback={base.distinctBranches ?? false} />
      <NumberRule
        rule={ruleAt(form, base, ["maxCorridor"])}
        label={corridorLabel}
        hint={corridorHint}
      />
    </>
  );
}
