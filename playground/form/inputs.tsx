/** Controls that know nothing of options. A value of the wrong type, from a file, shows as blank. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { useTexts } from "../texts/index.ts";
import { shortcutOf } from "../ui/shortcuts.ts";
import type { Wiring } from "./field.tsx";

export type Labelling = Partial<Wiring> & { "aria-label"?: string };

const MOST_ROWS_SHOWN = 12;

export function asText(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

interface TextProps extends Labelling {
  value: unknown;
  placeholder?: string;
  list?: string;
  /** Marks text that is not yet part of the desk, so that Ctrl+Z is left to the browser. */
  "data-unsent"?: boolean;
  onChange(text: string): void;
}

interface Limits {
  min?: number;
  max?: number;
  step?: number;
  /** Where the arrow keys start from in a blank field. Default: its placeholder. */
  start?: unknown;
}

/** What was typed, however its value is tidied, until something else changes that value. */
function useDraft(value: string): [string | undefined, (text: string | undefined) => void] {
  const [typed, setTyped] = useState<{ text?: string }>({});
  // A key and the edit that it makes arrive in one render.
  const outcome = useMemo(() => value, [typed]);
  return [value === outcome ? typed.text : undefined, (text) => setTyped({ text })];
}

/** Shows what was typed until the focus leaves. */
function Input(props: TextProps & Limits & { type: "text" | "number" }): JSX.Element {
  const { value, onChange, type, start, ...rest } = props;
  const t = useTexts();
  const [draft, setDraft] = useDraft(asText(value));
  // Some fields pass such a number over, so that the library never sees it and explains nothing.
  const typed = Number.parseFloat(draft ?? "");
  const isOutOfRange = typed < (rest.min ?? -Infinity) || typed > (rest.max ?? Infinity);

  function prepare(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement;
    if (shortcutOf(event)) setDraft(undefined);
    const isStep = type === "number" && (event.key === "ArrowUp" || event.key === "ArrowDown");
    const from = Number.parseFloat(asText(start ?? rest.placeholder));
    if (isStep && input.value === "" && Number.isFinite(from)) input.valueAsNumber = from;
  }

  return (
    <>
      <input
        {...rest}
        {...(isOutOfRange && { "aria-invalid": true })}
        type={type as "text"}
        autocomplete="off"
        spellcheck={false}
        value={draft ?? asText(value)}
        onInput={({ currentTarget: input }) => {
          setDraft(input.value);
          // Half a number, such as a lone minus sign, reads as blank, and is not meant to be.
          if (!input.validity.badInput) onChange(input.value);
        }}
        onKeyDown={prepare}
        onBlur={() => setDraft(undefined)}
      />
      {isOutOfRange && !rest["aria-invalid"] && (
        <span class="explanation out-of-range" role="alert">
          {t.form.range(rest.min ?? 0, rest.max)}
        </span>
      )}
    </>
  );
}

export function TextInput(props: TextProps): JSX.Element {
  return <Input {...props} type="text" />;
}

interface RowsProps extends Labelling {
  value: readonly unknown[];
  onChange(rows: string[]): void;
}

/** A drawing as text, with a line for each row. */
export function RowsInput({ value, onChange, ...labelling }: RowsProps): JSX.Element {
  const spelt = value.map(String).join("\n");
  const [draft, setDraft] = useDraft(spelt);
  return (
    <textarea
      {...labelling}
      class="rows"
      rows={Math.min(value.length + 1, MOST_ROWS_SHOWN)}
      spellcheck={false}
      autocapitalize="off"
      value={draft ?? spelt}
      onInput={({ currentTarget: { value: text } }) => {
        setDraft(text);
        onChange(
          text
            .split("\n")
            .map((line) => line.replace(/\s/g, ""))
            .filter(Boolean),
        );
      }}
      onKeyDown={(event) => shortcutOf(event) && setDraft(undefined)}
      onBlur={() => setDraft(undefined)}
    />
  );
}

export interface NumberProps extends Omit<TextProps, "onChange">, Limits {
  onChange(value: number | undefined): void;
}

export function NumberInput({ onChange, ...rest }: NumberProps): JSX.Element {
  const read = (text: string): void => onChange(text === "" ? undefined : Number(text));
  return <Input {...rest} type="number" onChange={read} />;
}

interface BoundsProps extends Wiring {
  value: unknown;
  /** What a blank end stands for. When both are blank there is no value. */
  blank: readonly number[];
  placeholders?: readonly string[];
  onChange(bounds: number[] | undefined): void;
}

export function BoundsInput(props: BoundsProps): JSX.Element {
  const { value, blank, placeholders, onChange, id, ...wiring } = props;
  const t = useTexts();
  const ends: unknown[] = Array.isArray(value) ? value : [value, value];
  function change(changed: number, typed: number | undefined): void {
    const bounds = blank.map((usual, end) =>
      Number((end === changed ? typed : ends[end]) ?? usual),
    );
    onChange(bounds.every((bound, end) => bound === blank[end]) ? undefined : bounds);
  }
  return (
    <div class="bounds">
      {[t.form.least, t.form.most].map((name, end) => (
        <span key={name}>
          <span id={`${id}-${end}`} hidden>
            {name}
          </span>
          <NumberInput
            {...wiring}
            id={end === 0 ? id : undefined}
            aria-labelledby={`${wiring["aria-labelledby"]} ${id}-${end}`}
            min={0}
            start={placeholders && end === 1 ? (ends[0] ?? 0) : undefined}
            value={ends[end] === blank[end] ? undefined : ends[end]}
            placeholder={placeholders?.[end] ?? String(blank[end])}
            onChange={(typed) => change(end, typed)}
          />
        </span>
      ))}
    </div>
  );
}

export function Switch(
  props: Labelling & { isOn: boolean; onChange(isOn: boolean): void },
): JSX.Element {
  const { isOn, onChange, ...labelling } = props;
  return (
    <input
      {...labelling}
      type="checkbox"
      class="switch"
      checked={isOn}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

interface SelectProps extends Labelling {
  class?: string;
  values: readonly string[];
  value: unknown;
  /** The label of the choice that gives no value, if there is one. */
  blank?: string;
  labelOf(value: string): string;
  onChange(value: string | undefined): void;
}

/** A value that is none of the choices is listed too, so that it can be seen and mended. */
export function Select(props: SelectProps): JSX.Element {
  const { values, value, blank, labelOf, onChange, ...labelling } = props;
  return (
    <select
      {...labelling}
      value={asText(value)}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {Array.from(
        new Set([...(blank === undefined ? [] : [""]), ...values, asText(value)]),
        (each) => (
          <option key={each} value={each}>
            {each === "" ? blank : labelOf(each)}
          </option>
        ),
      )}
    </select>
  );
}

interface ChoicesProps<Value> extends Labelling {
  values: readonly Value[];
  value: unknown;
  labelOf(value: Value): string;
  /** When given, each choice is a picture, and its label is a tooltip. */
  pictureOf?(value: Value): ComponentChildren;
  onChange(value: Value): void;
}

/** Radio buttons, drawn as a segmented control or a grid of pictures. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): JSX.Element {
  const { values, value, labelOf, pictureOf, onChange, ...labelling } = props;
  const name = useId();
  return (
    <div {...labelling} role="radiogroup" class={pictureOf ? "picker" : "segments"}>
      {values.map((each) => (
        <label key={each} title={pictureOf && labelOf(each)}>
          <input
            type="radio"
            name={name}
            value={each}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {pictureOf?.(each)}
          <span class={pictureOf && "unseen"}>{labelOf(each)}</span>
        </label>
      ))}
    </div>
  );
}
