/** A value of a stage, with the choice of whether it is fixed, a ramp, a cycle or a timer. */
import type { JSX } from "preact";
import type { OptionInfo } from "../../src/formats/index.ts";
import { Field, type Wiring } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { type Labelling, NumberInput, Select, Switch, TextInput } from "../form/inputs.tsx";
import { choiceLabel } from "../form/option.tsx";
import { valueOfText } from "../settings/read.ts";
import { spell } from "../settings/spell.ts";
import { listAt, type Path } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { givenAs, type Way, wayOf } from "./ways.ts";

/** The id of the list of the campaign's files, which each field for a path offers. */
export const FILE_NAMES = "campaign-files";

export interface ValueProps {
  path: Path;
  label: string;
  ways: readonly Way[];
  /** Absent for the game's data, and for a room's rules. */
  info?: OptionInfo;
  /** What stands in for a file when another way is chosen. */
  fallback?: unknown;
  onRemove?(): void;
}

/** Words need no quotes, whatever marks they hold. */
function readTyped(text: string): unknown {
  const isSpelt = /^\s*([[{"']|(-?[\d.]+|true|false|null)\s*$)/.test(text);
  const value = isSpelt ? valueOfText(text) : undefined;
  return value === undefined ? text : value;
}

/** Any value, as a file spells it. */
function AnyInput({ path, ...labelling }: Labelling & { path: Path }): JSX.Element {
  const form = useForm();
  const value = form.get(path) ?? null;
  return (
    <TextInput
      {...labelling}
      value={typeof value === "string" && readTyped(value) === value ? value : spell(value, false)}
      onChange={(text) => form.set(path, readTyped(text))}
    />
  );
}

function PlainInput({
  path,
  info,
  ...labelling
}: Labelling & Pick<ValueProps, "path" | "info">): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const value = form.get(path);
  // A blank would remove the control while it is being typed in.
  const set = (next: unknown): void => void (next !== undefined && form.set(path, next));
  if (info && typeof value === "boolean")
    return <Switch {...labelling} isOn={value} onChange={set} />;
  if (info?.choices && typeof value === "string") {
    const labelOf = (choice: string): string => choiceLabel(t, info.field.join("."), choice);
    return <Select {...labelling} {...{ value, labelOf }} values={info.choices} onChange={set} />;
  }
  if (
    typeof value !== "number" ||
    (info === undefined && path.at(-1) !== "from" && path.at(-1) !== "to")
  ) {
    return <AnyInput {...labelling} path={path} />;
  }
  const step = info?.type === "number" ? 0.05 : 1;
  return (
    <NumberInput
      {...labelling}
      {...{ value, step }}
      min={info?.min}
      max={info?.max}
      onChange={set}
    />
  );
}

function Ramp({ path, label, info }: ValueProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const step = [...path, "step"];
  return (
    <div class="ramp">
      {(["from", "to"] as const).map((end) => (
        <div key={end}>
          <span aria-hidden="true">{t.stage.ramp[end]}</span>
          <PlainInput
            aria-label={`${label}: ${t.stage.ramp[end]}`}
            path={[...path, end]}
            info={info}
          />
        </div>
      ))}
      <div>
        <span aria-hidden="true">{t.stage.ramp.step}</span>
        <NumberInput
          aria-label={`${label}: ${t.stage.ramp.step}`}
          min={0}
          placeholder={t.form.automatic}
          value={form.get(step)}
          onChange={(typed) => form.set(step, typed)}
        />
      </div>
    </div>
  );
}

function Cycle({ path, label, ways, info, fallback }: ValueProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const turns = listAt(form.values, [...path, "cycle"]);
  const pathOf = (turn: number): Path => [...path, "cycle", `${turn}`];
  return (
    <div class="parts">
      {turns.map((_, turn) => (
        <ValueFields
          key={turn}
          {...{ info, fallback }}
          path={pathOf(turn)}
          label={t.stage.turn(turn + 1)}
          ways={ways.filter((way) => way !== "cycle")}
          onRemove={turns.length > 1 ? () => form.set(pathOf(turn), undefined) : undefined}
        />
      ))}
      <Button
        icon="add"
        label={t.stage.addTurn}
        aria-label={`${t.stage.addTurn}: ${label}`}
        onClick={() => form.set(pathOf(turns.length), turns.at(-1) ?? fallback ?? 0)}
      />
    </div>
  );
}

function Timer({ path }: ValueProps): JSX.Element {
  const t = useTexts();
  return (
    <div class="parts">
      {(["base", "perLook"] as const).map((part) => (
        <ValueFields
          key={part}
          path={[...path, part]}
          label={t.stage.timer[part]}
          ways={["plain", "ramp"]}
          fallback={0}
        />
      ))}
      <p class="note">{t.stage.timer.note}</p>
    </div>
  );
}

export function ValueFields(props: ValueProps): JSX.Element {
  const { path, label, ways, info, fallback, onRemove } = props;
  const t = useTexts();
  const form = useForm();
  const value = form.get(path);
  const found = wayOf(value);
  // In the game's data, `file` is a name like any other.
  const way = found === "file" && info === undefined ? "plain" : found;
  const file = [...path, "file"];
  const head = (wiring: Wiring): JSX.Element => (
    <>
      {way === "plain" && <PlainInput {...wiring} {...{ path, info }} />}
      {way === "file" && (
        <TextInput
          {...wiring}
          list={FILE_NAMES}
          value={form.get(file)}
          onChange={(text) => form.set(file, text)}
        />
      )}
      {(ways.length > 1 || way !== "plain") && (
        <Select
          id={way === "plain" || way === "file" ? undefined : wiring.id}
          class="way"
          aria-label={`${label}: ${t.stage.way}`}
          values={ways}
          value={way}
          labelOf={(each) => t.stage.ways[each as Way]}
          onChange={(next) => form.set(path, givenAs(next as Way, value, fallback))}
        />
      )}
      {onRemove && (
        <Button icon="remove" look="icon" label={`${t.room.remove}: ${label}`} onClick={onRemove} />
      )}
    </>
  );
  return (
    <div class="value">
      <Field {...{ path, label }} hasParts={way === "cycle" || way === "timer"}>
        {head}
      </Field>
      {way === "ramp" && <Ramp {...props} />}
      {way === "cycle" && <Cycle {...props} />}
      {way === "timer" && <Timer {...props} />}
    </div>
  );
}
