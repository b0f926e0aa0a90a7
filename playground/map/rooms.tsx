import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ROOM_ICONS } from "../../src/formats/index.ts";
import type { MapOptions } from "../../src/index.ts";
import { Field, Group } from "../form/field.tsx";
import { type Edit, type Form, useForm, valueAt } from "../form/form.ts";
import { BoundsInput, NumberInput, Switch, TextInput } from "../form/inputs.tsx";
import { type Fields, isFields } from "../state/workspace.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import type { Looks } from "./looks.ts";
import { RoomName } from "./routes.tsx";

/** Stands for no upper bound: more than any map can hold. */
const UNBOUNDED = 99_999;

interface RoomsProps {
  /** The preset's rules, which the file's merge into. */
  base: MapOptions;
  looks: Looks;
}

/** The keys of `rooms` or `fixed` that are in force. */
function keysOf(form: Form, base: MapOptions, group: "rooms" | "fixed"): string[] {
  const own = form.get([group]);
  const merged: Fields = { ...base[group], ...(isFields(own) && own) };
  return Object.keys(merged).filter((key) => merged[key] !== null);
}

/** Naming rooms would drop the default preset, so the file is made to name it first. */
function keepPreset(form: Form): Edit[] {
  return (form.get(["preset"]) ?? form.get(["rooms"])) === undefined
    ? [[["preset"], "standard"]]
    : [];
}

function Room({ name, base, looks }: RoomsProps & { name: string }): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const icons = useId();
  function bind(
    rule: keyof typeof t.room,
    fallback?: unknown,
  ): { path: string[]; label: string; value: unknown; set(value: unknown): void } {
    const path = ["rooms", name, rule];
    const own = form.get(path);
    const inherited = valueAt(base, path);
    // Only null lifts a rule of the preset.
    const blank = inherited === undefined || fallback !== undefined ? undefined : null;
    const set = (value: unknown): void => form.set(path, value ?? blank, ...keepPreset(form));
    return {
      path,
      label: t.room[rule] as string,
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
      ...keepPreset(form),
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

function Adder({ label, onAdd }: { label: string; onAdd(text: string): void }): JSX.Element {
  const t = useTexts();
  const [text, setText] = useState("");
  function add(): void {
    onAdd(text.trim());
    setText("");
  }
  return (
    <Field path={["new"]} label={label}>
      {(wiring) => (
        <>
          <TextInput {...wiring} value={text} onChange={setText} />
          <Button
            icon="add"
            look="icon"
            label={`${t.room.add}: ${label}`}
            isOff={text.trim() === ""}
            onClick={add}
          />
        </>
      )}
    </Field>
  );
}

export function Rooms({ base, looks }: RoomsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const names = keysOf(form, base, "rooms").filter((name) => name !== "boss");
  const floors = keysOf(form, base, "fixed");
  function fix(floor: string, room: string): void {
    form.set(["fixed", floor], room || (valueAt(base, ["fixed", floor]) ? null : undefined));
  }
  return (
    <>
      <Group title={t.groups.rooms} path={["rooms"]} startsOpen>
        {names.map((name) => (
          <Room key={name} {...{ name, base, looks }} />
        ))}
        <Adder
          label={t.room.name}
          onAdd={(name) =>
            !names.includes(name) && form.set(["rooms", name], { weight: 10 }, ...keepPreset(form))
          }
        />
      </Group>
      <Group title={t.groups.fixed} path={["fixed"]}>
        {floors.map((floor) => (
          <Field key={floor} path={["fixed", floor]} label={t.room.floor(floor)}>
            {(wiring) => (
              <select
                {...wiring}
                value={String(form.get(["fixed", floor]) ?? valueAt(base, ["fixed", floor]))}
                onChange={({ currentTarget }) => fix(floor, currentTarget.value)}
              >
                <option value="">{t.room.free}</option>
                {names.map((name) => (
                  <option key={name} value={name}>
                    {looks(name).label}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        <Adder label={t.room.newFloor} onAdd={(floor) => fix(floor, names[0])} />
      </Group>
    </>
  );
}
