/** Controls made from the library's table of options. */
import type { ComponentChildren, JSX } from "preact";
import type { OptionInfo } from "../../src/formats/index.ts";
import { lookUp, type Texts, useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Field, type Wiring } from "./field.tsx";
import { type Form, useForm } from "./form.ts";
import { asText, BoundsInput, Choices, NumberInput, Switch, TextInput } from "./inputs.tsx";
import { Slider } from "./slider.tsx";

const MOST_CHOICES_INLINE = 3;

interface OptionProps {
  name: string;
  /** What applies when the option is not given, if the table cannot say. */
  fallback?: unknown;
  /** Gives a number a slider that ends here. */
  usualMax?: number;
  /** How far a slider or an arrow key moves a number. */
  step?: number;
  /** Draws a choice. */
  pictureOf?(choice: string): ComponentChildren;
  /** For an option that cannot change alone. */
  onChange?(value: unknown): void;
  /** Shown after the control. */
  children?: ComponentChildren;
}

interface Binding extends OptionProps {
  info: OptionInfo;
  value: unknown;
  /** What the option came to in the level on show. */
  outcome: unknown;
  onChange(value: unknown): void;
}

function nameOf({ field }: OptionInfo): string {
  return field.join(".");
}

export function infoOf(form: Form, name: string): OptionInfo {
  return form.options.find((info) => nameOf(info) === name) as OptionInfo;
}

/** Whatever is not a number is kept as it is, for the library to name. */
function readList(text: string): unknown[] | undefined {
  const items = text.split(/[\s,，、]+/).filter(Boolean);
  return items.length === 0
    ? undefined
    : items.map((item) => (Number.isNaN(Number(item)) ? item : Number(item)));
}

function control(t: Texts, binding: Binding, wiring: Wiring): JSX.Element {
  const { info, value, fallback, usualMax, pictureOf, onChange } = binding;
  const plain = { ...wiring, value, onChange, placeholder: asText(fallback) || t.form.automatic };
  switch (info.type) {
    case "text":
      return <TextInput {...plain} onChange={(text) => onChange(text || undefined)} />;
    case "sequence":
    case "list": {
      const shown = Array.isArray(value) ? value.map(asText).join(", ") : value;
      return <TextInput {...plain} value={shown} onChange={(text) => onChange(readList(text))} />;
    }
    case "range": {
      const blank = Array.isArray(fallback) ? fallback : [info.min ?? 0, info.max ?? 0];
      return <BoundsInput {...wiring} {...{ value, blank, onChange }} />;
    }
    case "couples":
    case "boolean":
      return <Switch {...wiring} isOn={(value ?? fallback) === true} onChange={onChange} />;
    case "integer":
    case "number": {
      const { step = info.type === "integer" ? 1 : 0.05 } = binding;
      const number = {
        ...plain,
        min: info.min,
        max: info.max,
        step,
        start: fallback ?? binding.outcome,
      };
      return usualMax ? <Slider {...number} usualMax={usualMax} /> : <NumberInput {...number} />;
    }
    default:
      return (
        <Choices<string>
          {...wiring}
          {...{ pictureOf, onChange }}
          values={info.choices ?? []}
          value={value ?? fallback}
          labelOf={(choice) => choiceLabel(t, binding.name, choice)}
        />
      );
  }
}

export function choiceLabel(t: Texts, name: string, choice: string): string {
  return lookUp(lookUp(t.choices, name) ?? {}, choice) ?? choice;
}

export function Option(props: OptionProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const info = infoOf(form, props.name);
  const { fallback = info.default } = props;
  const value = form.get(info.field);
  const outcome = form.outcome(info.field);
  // An option that is back at its default is left out, which keeps the command and the code short.
  const set = (next: unknown): void =>
    form.set(info.field, next === fallback && typeof next !== "number" ? undefined : next);
  const binding = { ...props, info, value, outcome, fallback, onChange: props.onChange ?? set };
  const [label, hint] = lookUp(t.options, props.name) ?? [props.name, info.description];
  const chosen = value ?? fallback;
  const isCrowded = (info.choices?.length ?? 0) > MOST_CHOICES_INLINE;
  return (
    <Field path={info.field} {...{ label, hint }} layout={isCrowded ? "stacked" : "inline"}>
      {(wiring) => (
        <>
          {props.pictureOf && (
            <span class="chosen" aria-hidden="true">
              {typeof chosen === "string" ? choiceLabel(t, props.name, chosen) : t.board.drawn}
            </span>
          )}
          {control(t, binding, wiring)}
          {props.children}
        </>
      )}
    </Field>
  );
}

interface OtherOptionsProps {
  /** `"layout"`, say. Default: the options that are in no group. */
  group?: string;
  /** The options that have a place of their own. */
  except?: readonly string[];
  /** Gives some of the numbers sliders. */
  usualMaxima?: Readonly<Record<string, number>>;
}

/** The rest of the library's table, so that a new option has a control as soon as it exists. */
export function OtherOptions({ group = "", except, usualMaxima }: OtherOptionsProps): JSX.Element {
  const names = useForm()
    .options.filter(({ field }) => field.slice(0, -1).join(".") === group)
    .map(nameOf)
    .filter((name) => !except?.includes(name));
  return (
    <>
      {names.map((name) => (
        <Option key={name} name={name} usualMax={usualMaxima?.[name]} />
      ))}
    </>
  );
}

/** Digits and capitals without O, so that it serves as a Slay the Spire seed too. */
export function randomSeed(): string {
  const characters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  const draws = Array.from(crypto.getRandomValues(new Uint8Array(8)));
  return draws.map((draw) => characters[draw % characters.length]).join("");
}

interface SeedProps {
  fallback: string;
  onChange?(seed: unknown): void;
}

/** A campaign's stage has none, as each of its levels has its own. */
export function SeedOption({ fallback, onChange }: SeedProps): JSX.Element | null {
  const t = useTexts();
  const form = useForm();
  if (infoOf(form, "seed") === undefined) return null;
  const set = onChange ?? ((seed: unknown): void => form.set(["seed"], seed));
  return (
    <Option name="seed" fallback={fallback} onChange={set}>
      <Button icon="dice" label={t.form.newSeed} look="icon" onClick={() => set(randomSeed())} />
    </Option>
  );
}
