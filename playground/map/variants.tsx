import type { JSX } from "preact";
import { Group } from "../form/field.tsx";
import { isFields, isSame, valueAt, withEdit } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import type { WholeRule } from "./rule.ts";
import { DataRule, Entries, FlagRule, NumberRule, RemoveEntry } from "./rule-fields.tsx";

/** A list of names, or a weight for each, as what it is short for. */
function spelledOut(variants: unknown): unknown {
  if (Array.isArray(variants)) return Object.fromEntries(variants.map((name) => [name, {}]));
  if (!isFields(variants)) return variants;
  const long = (given: unknown): unknown => (typeof given === "number" ? { weight: given } : given);
  return Object.fromEntries(Object.entries(variants).map(([name, given]) => [name, long(given)]));
}

/** The first edit of a short form writes the long one, so that no name or weight is lost. */
function inLongForm(rule: WholeRule): WholeRule {
  const value = spelledOut(rule.value);
  if (isSame(value, rule.value)) return rule;
  return {
    ...rule,
    value,
    part: (...keys) => ({
      path: [...rule.path, ...keys],
      value: valueAt(value, keys),
      set: (next) => rule.set(withEdit({ value }, [["value", ...keys], next]).value),
    }),
  };
}

export function Variants(props: { rule: WholeRule }): JSX.Element {
  const t = useTexts();
  const rule = inLongForm(props.rule);
  return (
    <Entries rule={rule} title={t.roomRules.variants} adding={t.room.newVariant} fresh={{}}>
      {(name) => (
        <Group key={name} class="room" title={name} path={rule.part(name).path}>
          {(["weight", "minFloor", "maxFloor"] as const).map((key) => (
            <NumberRule key={key} rule={rule.part(name, key)} label={t.roomRules[key]} />
          ))}
          <FlagRule rule={rule.part(name, "unique")} label={t.roomRules.unique} />
          <DataRule rule={rule.part(name, "data")} label={t.roomRules.data} />
          <RemoveEntry rule={rule.part(name)} label={name} />
        </Group>
      )}
    </Entries>
  );
}
