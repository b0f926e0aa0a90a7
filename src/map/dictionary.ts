/** Objects whose keys are users' text, among which `constructor` and `__proto__` are ordinary. */
import * as v from "valibot";
import { mustBe } from "../core/schema.ts";

export interface Dictionary<Value> {
  [key: string]: Value;
}

export function setEntry<Value>(dictionary: Dictionary<Value>, key: string, value: Value): void {
  if (key !== "__proto__") dictionary[key] = value;
  else {
    const descriptor = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(dictionary, key, descriptor);
  }
}

export function getEntry<Value>(
  dictionary: Readonly<Dictionary<Value>>,
  key: string,
): Value | undefined {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn is newer than ES2015.
  return Object.prototype.hasOwnProperty.call(dictionary, key) ? dictionary[key] : undefined;
}

type Dataset = ReturnType<v.GenericSchema["~run"]>;

/**
 * Valibot's `record`, which it stays to the JSON Schema converter, but keeping the keys that
 * `record` drops and refusing a list.
 */
export function dictionaryOf<Value>(
  keys: v.GenericSchema<string>,
  values: v.GenericSchema<Value>,
): v.GenericSchema<Dictionary<Value>> {
  const refusal = v.never(mustBe("an object"));
  const run = (dataset: v.UnknownDataset, config: v.Config<v.BaseIssue<unknown>>): Dataset => {
    if (typeof dataset.value !== "object" || !dataset.value || Array.isArray(dataset.value)) {
      return refusal["~run"](dataset, config);
    }
    const input = dataset.value as Dictionary<unknown>;
    const output: Dictionary<unknown> = {};
    for (const key of Object.keys(input)) {
      const value = input[key];
      if (value === undefined) continue;
      const checkedKey = keys["~run"]({ value: key }, config);
      const checked = checkedKey.issues ? checkedKey : values["~run"]({ value }, config);
      if (checked.issues) {
        const [issue] = checked.issues;
        const step: v.IssuePathItem = { type: "object", origin: "value", input, key, value };
        Object.assign(issue, { path: [step, ...(issue.path ?? [])] });
        return { typed: false, value: input, issues: [issue] };
      }
      setEntry(output, key, checked.value);
    }
    return { typed: true, value: output };
  };
  return Object.assign(v.record(keys, values), { "~run": run });
}
