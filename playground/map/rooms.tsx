import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { ROOM_ICONS } from "../../src/formats/index.ts";
import type { RecordedMapOptions } from "../../src/index.ts";
import { Adder } from "../form/adder.tsx";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { BoundsInput, NumberInput, Switch, TextInput } from "../form/inputs.tsx";
import { valueAt } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import type { Looks } from "./looks.ts";
import { BOSS, keepPreset, removedRooms, roomsInForce } from "./preset.ts";
import { RoomName } from "./routes.tsx";

/** Stands for no upper bound: more than any map can hold. */
const UNBOUNDED = 99_999;

export interface RoomsProps {
  /** The preset's rules, which the file's merge into. */
  base: RecordedMapOptions;
  looks: Looks;
}

function Room({ name, base, looks }: RoomsProps & { name: string }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const icons = useId();
  function bind(
    rule: keyof typeof t.roomRules,
    fallback?: unknown,
  ): { path: string[]; label: string; value: unknown; set(value: unknown): void } {
    const path = ["rooms", name, rule];
    const own = form.get(path);
    const inherited = valueAt(base, path);
    // Only null lifts a rule of the preset.
    const blank = inherited === undefined || fallback !== undefined ? undefined : null;
    const set = (value: unknown): void =>
      form.set(path, value ?? blank, ...keepPreset(form.values));
    return {
      path,
      label: t.roomRules[rule],
      value: own === undefined ? (inherited ?? fallback) : own,
      set,
    };
  }
  const numbers = [bind("weight", 1), bind("minFloor"), bind("maxFloor"), bind("maxGap")];
  const repeat = bind("repeat", true);
  const remove = (): void =>
    form.set(
      ["rooms", name],
      valueAt(base, ["rooms", name]) ? null : undefined,
      ...keepPreset(form.values),
    );
  return (
    <Group class="room" path={["rooms", name]} title={<RoomName look={looks(name)} />}>
      {[bind("perRoute"), bind("total")].map(({ path, label, value, set }) => (
        <Field key={label} {...{ path, label }}>
          {(wiring) => (
            <BoundsInput
              {...wiring}
              value={value}
              blank={[0, UNBOUNDED]}
              placeholders={["0", "∞"]}
              onChange={set}
            />
          )}
        </Field>
      ))}
      {numbers.map(({ path, label, value, set }) => (
        <Field key={label} {...{ path, label }}>
          {(wiring) => <NumberInput {...wiring} value={value} onChange={set} />}
        </Field>
      ))}
      <Field path={repeat.path} label={repeat.label}>
        {(wiring) => <Switch {...wiring} isOn={repeat.value === true} onChange={repeat.set} />}
      </Field>
      {[bind("label"), bind("color"), bind("icon")].map(({ path, label, value, set }) => (
        <Field key={label} {...{ path, label }}>
          {(wiring) => (
            <TextInput
              {...wiring}
              value={value}
              list={path[2] === "icon" ? icons : undefined}
              onChange={(text) => set(text || undefined)}
            />
          )}
        </Field>
      ))}
      <datalist id={icons}>
        {ROOM_ICONS.map((icon) => (
          <option key={icon} value={icon} />
        ))}
      </datalist>
      <Button icon="remove" label={t.room.remove} onClick={remove} />
    </Group>
  );
}

/** A room of the preset that the file takes out. */
function RemovedRoom({ name, looks }: { name: string; looks: Looks }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const path = ["rooms", name];
  return (
    <Field path={path} label={t.room.removed(looks(name).label)}>
      {() => (
        <Button
          icon="add"
          label={t.room.restore}
          aria-label={`${t.room.restore}: ${looks(name).label}`}
          onClick={() => form.set(path, undefined)}
        />
      )}
    </Field>
  );
}

export function Rooms({ base, looks }: RoomsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const names = roomsInForce(form.values, base);
  function add(name: string): string | undefined {
    if (name === BOSS) return t.room.bossIsTaken;
    if (names.includes(name)) return t.room.isTaken(name);
    form.set(["rooms", name], { weight: 10 }, ...keepPreset(form.values));
    return undefined;
  }
  return (
    <Group title={t.groups.rooms} path={["rooms"]} startsOpen>
      {names.map((name) => (
        <Room key={name} {...{ name, base, looks }} />
      ))}
      {removedRooms(form.values).map((name) => (
        <RemovedRoom key={name} {...{ name, looks }} />
      ))}
      <Adder label={t.room.name} onAdd={add} />
    </Group>
  );
}
