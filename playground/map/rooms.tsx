import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { ROOM_ICONS } from "../../src/formats/index.ts";
import { Adder } from "../form/adder.tsx";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Switch, TextInput } from "../form/inputs.tsx";
import { valueAt } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import type { Looks } from "./looks.ts";
import { BOSS, keepPreset, removedRooms, roomsInForce } from "./preset.ts";
import type { RoomProps, RoomsProps } from "./room-props.ts";
import { MoreRoomRules } from "./room-rules.tsx";
import { RoomName } from "./routes.tsx";
import { type Rule, ruleAt } from "./rule.ts";
import { CountRule, DataRule, NumberRule } from "./rule-fields.tsx";
import { Variants } from "./variants.tsx";

function Room({ name, base, looks }: RoomProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const icons = useId();
  const bind = (key: keyof typeof t.roomRules, fallback?: unknown): Rule & { label: string } => ({
    ...ruleAt(form, base, ["rooms", name, key], fallback),
    label: t.roomRules[key],
  });
  const numbers = [
    bind("weight", 1),
    bind("minFloor"),
    bind("maxFloor"),
    bind("maxStreak"),
    bind("minGap"),
    bind("maxGap"),
  ];
  const repeat = bind("repeat", true);
  const remove = (): void =>
    form.set(
      ["rooms", name],
      valueAt(base, ["rooms", name]) ? null : undefined,
      ...keepPreset(form.values),
    );
  return (
    <Group class="room" path={["rooms", name]} title={<RoomName look={looks(name)} />}>
      {[bind("perRoute"), bind("total")].map((rule) => (
        <CountRule key={rule.label} rule={rule} label={rule.label} />
      ))}
      {numbers.map((rule) => (
        <NumberRule key={rule.label} rule={rule} label={rule.label} />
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
      <MoreRoomRules {...{ name, base, looks }} />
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
      {(form.get(["boss"]) ?? base.boss) === true && (
        <Group class="room" path={["rooms", BOSS]} title={<RoomName look={looks(BOSS)} />}>
          <DataRule rule={ruleAt(form, base, ["rooms", BOSS, "data"])} label={t.roomRules.data} />
          <Variants rule={ruleAt(form, base, ["rooms", BOSS, "variants"])} />
        </Group>
      )}
      {removedRooms(form.values).map((name) => (
        <RemovedRoom key={name} {...{ name, looks }} />
      ))}
      <Adder label={t.room.name} onAdd={add} />
    </Group>
  );
}
