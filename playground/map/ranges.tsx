/** Options that take one number, or a range from which the seed draws it. */
import type { ComponentChildren, JSX } from "preact";
import { Field } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { NumberInput } from "../form/inputs.tsx";
import { Slider } from "../form/slider.tsx";
import { useTexts } from "../texts/index.ts";
import type { Rule } from "./rule.ts";

const FLOORS = ["floors"];

function endsOf(value: unknown): [least: unknown, most: unknown] {
  return Array.isArray(value) ? [value[0], value[1]] : [value, undefined];
}

/** A range keeps its least while that is blank, so that its most is not lost. */
function withLeast(value: unknown, least: number | undefined): unknown {
  if (!Array.isArray(value)) return least;
  return least === undefined ? value : [least, value[1]];
}

function withMost(value: unknown, most: number | undefined, usualLeast: unknown): unknown {
  const [least] = endsOf(value);
  return most === undefined ? least : [least ?? usualLeast, most];
}

export function Floors({ fallback }: { fallback: number | undefined }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const value = form.get(FLOORS);
  return (
    <Field path={FLOORS} label={t.options.floors[0]}>
      {(wiring) => (
        <Slider
          {...wiring}
          min={1}
          usualMax={40}
          value={endsOf(value)[0]}
          placeholder={String(fallback)}
          onChange={(least) => form.set(FLOORS, withLeast(value, least))}
        />
      )}
    </Field>
  );
}

export function MostFloors({ fallback }: { fallback: number | undefined }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const value = form.get(FLOORS);
  const [label, hint] = t.map.mostFloors;
  return (
    <Field path={["mostFloors"]} {...{ label, hint }}>
      {(wiring) => (
        <NumberInput
          {...wiring}
          min={1}
          start={endsOf(value)[0] ?? fallback}
          value={endsOf(value)[1]}
          onChange={(most) => form.set(FLOORS, withMost(value, most, fallback))}
        />
      )}
    </Field>
  );
}

interface RangeRuleProps {
  rule: Rule;
  label: string;
  hint?: string;
  /** Shown after the control. */
  children?: ComponentChildren;
}

export function RangeRule({ rule, label, hint, children }: RangeRuleProps): JSX.Element {
  const t = useTexts();
  const { path, value, set } = rule;
  const [least, most] = endsOf(value);
  return (
    <Field {...{ path, label, hint }}>
      {(wiring) => (
        <>
          <NumberInput
            {...wiring}
            min={1}
            value={least}
            placeholder={t.form.automatic}
            onChange={(typed) => set(withLeast(value, typed))}
          />
          <NumberInput
            aria-label={`${label} ${t.form.most}`}
            min={1}
            start={least}
            value={most}
            placeholder={t.form.upTo}
            onChange={(typed) => set(withMost(value, typed, 1))}
          />
          {children}
        </>
      )}
    </Field>
  );
}
