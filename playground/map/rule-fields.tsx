/** The controls that a map's rules are made of. */
import type { ComponentChildren, JSX } from "preact";
import { Adder } from "../form/adder.tsx";
import { Field, Group } from "../form/field.tsx";
import { BoundsInput, NumberInput } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { keysOf, type Rule, type WholeRule } from "./rule.ts";

/** The most stands for no bound: more than any map can hold. */
export const ANY_COUNT: readonly number[] = [0, 99_999];

interface RuleProps {
  rule: Rule;
  label: string;
  /** Shown after the control. */
  children?: ComponentChildren;
}

export function NumberRule({ rule, label }: RuleProps): JSX.Element {
  return (
    <Field path={rule.path} label={label}>
      {(wiring) => <NumberInput {...wiring} value={rule.value} onChange={rule.set} />}
    </Field>
  );
}

export function CountRule({ rule, label, children }: RuleProps): JSX.Element {
  return (
    <Field path={rule.path} label={label}>
      {(wiring) => (
        <>
          <BoundsInput
            {...wiring}
            value={rule.value}
            blank={ANY_COUNT}
            placeholders={["0", "∞"]}
            onChange={rule.set}
          />
          {children}
        </>
      )}
    </Field>
  );
}

interface EntriesProps {
  rule: WholeRule;
  title: string;
  /** The label of the field that names a new entry, and the value that it starts with. */
  adding: string;
  fresh: unknown;
  children(key: string): ComponentChildren;
}

/** A rule that is a dictionary, such as one by floors. */
export function Entries({ rule, title, adding, fresh, children }: EntriesProps): JSX.Element {
  const t = useTexts();
  const keys = keysOf(rule);
  function add(key: string): string | undefined {
    if (keys.includes(key)) return t.room.isListed(key);
    rule.part(key).set(fresh);
    return undefined;
  }
  return (
    <Group title={keys.length > 0 ? `${title} (${keys.length})` : title} path={rule.path}>
      {keys.map(children)}
      <Adder label={adding} onAdd={add} />
    </Group>
  );
}

export function RemoveEntry({ rule, label }: RuleProps): JSX.Element {
  const t = useTexts();
  const remove = (): void => rule.set(undefined);
  return <Button icon="remove" look="icon" label={`${t.room.remove}: ${label}`} onClick={remove} />;
}
