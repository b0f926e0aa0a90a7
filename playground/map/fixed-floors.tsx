import type { JSX } from "preact";
import { Adder } from "../form/adder.tsx";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { useTexts } from "../texts/index.ts";
import { fixedInForce, floorOf, freeFloor, roomsInForce } from "./preset.ts";
import type { RoomsProps } from "./room-props.ts";

export function FixedFloors({ base, looks }: RoomsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const names = roomsInForce(form.values, base);
  const fixed = fixedInForce(form.values, base);

  function add(typed: string): string | undefined {
    const { floors = 0 } = base;
    const floor = floorOf(typed, base);
    if (!Number.isInteger(floor) || floor < 0 || floor >= floors) return t.room.notAFloor(floors);
    const taken = fixed.find(([key]) => floorOf(key, base) === floor);
    if (taken) return t.room.isFixed(taken[0]);
    form.set(["fixed", String(Number(typed))], names[0]);
    return undefined;
  }

  return (
    <Group title={t.groups.fixed} path={["fixed"]}>
      {fixed.map(([key, room]) => (
        <Field key={key} path={["fixed", key]} label={t.room.floor(key)}>
          {(wiring) => (
            <select
              {...wiring}
              value={String(room)}
              onChange={({ currentTarget: { value } }) =>
                value ? form.set(["fixed", key], value) : form.set(...freeFloor(key, base))
              }
            >
              <option value="">{t.room.free}</option>
              {Array.from(new Set([...names, String(room)]), (name) => (
                <option key={name} value={name}>
                  {looks(name).label}
                </option>
              ))}
            </select>
          )}
        </Field>
      ))}
      <Adder label={t.room.newFloor} onAdd={add} />
    </Group>
  );
}
