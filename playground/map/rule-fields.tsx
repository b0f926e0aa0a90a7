/** The controls that a map's rules are made of. */
import type { ComponentChildren, JSX } from "preact";
import { parse } from "yaml";
import { Adder } from "../form/adder.tsx";
import { Field, Group } from "../form/field.tsx";
import { BoundsInput, NumberInput, Select, Switch, TextInput } from "../form/inputs.tsx";
import { spell } from "../settings/spell.ts";
import { isFields } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { keysOf, type Rule, type WholeRule } from "./rule.ts";

/** The most stands for no bound: more than any map can hold. */
export const ANY_COUNT: readonly number[] = [0, 99_999];

interface RuleProps {
  rule: Rule;
  label: string;
  hint?: string;
  /** Shown after the control. */
  children?: ComponentChildren;
}

export function NumberRule({ rule, label, hint }: RuleProps): JSX.Element {
  return (
    <Field path={rule.path} {...{ label, hint }}>
      {(wiring) => <NumberInput {...wiring} value={rule.value} onChange={rule.set} />}
    </Field>
  );
}

/** Off is the default, so it is left unsaid. */
export function FlagRule({ rule, label }: RuleProps): JSX.Element {
  return (
    <Field path={rule.path} label={label}>
      {(wiring) => (
        <Switch
          {...wiring}
          isOn={rule.value === true}
          onChange={(isOn) => rule.set(isOn || undefined)}
        />
      )}
    </Field>
  );
}

/** What cannot be read is kept as text, for the library to explain. */
function readData(text: string): unknown {
  if (text.trim() === "") return undefined;
  try {
    return parse(text.trim().startsWith("{") ? text : `{ ${text} }`);
  } catch {
    return text;
  }
}

/** A game's own data, on one line of YAML. */
export function DataRule({ rule, label }: RuleProps): JSX.Element {
  const t = useTexts();
  const shown = isFields(rule.value) ? spell(rule.value, false).slice(2, -2) : rule.value;
  return (
    <Field path={rule.path} label={label} layout="stacked">
      {(wiring) => (
        <TextInput
          {...wiring}
          value={shown}
          placeholder={t.room.someData}
          onChange={(text) => rule.set(readData(text))}
        />
      )}
    </Field>
  );
}

export interface RoomChoices {
  values: readonly string[];
  labelOf(room: string): string;
}

/** A list for each room that is named, and a blank one that adds another. */
export function RoomsRule({ rule, label, rooms }: RuleProps & { rooms: RoomChoices }): JSX.Element {
  const t = useTexts();
  const named: unknown[] = Array.isArray(rule.value) ? rule.value : [];
  function change(at: number, room: string | undefined): void {
    const list = named.toSpliced(at, 1, ...(room ? [room] : []));
    rule.set(list.length > 0 ? list : undefined);
  }
  return (
    <Field path={rule.path} label={label} layout="stacked">
      {({ id, ...wiring }) => (
        <div class="turns">
          {[...named, undefined].map((room, at) => (
            <Select
              key={at}
              {...wiring}
              {...rooms}
              id={at === 0 ? id : undefined}
              value={room}
              blank={room === undefined ? t.room.another : t.form.remove}
              onChange={(next) => change(at, next)}
            />
          ))}
        </div>
      )}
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
