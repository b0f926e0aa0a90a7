/** The rules of a room that fewer designers need, which fold away. */
import type { JSX } from "preact";
import { Field, Group } from "../form/field.tsx";
import { type Form, useForm } from "../form/form.ts";
import { Select } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { roomsInForce } from "./preset.ts";
import type { RoomProps, RoomsProps } from "./room-props.ts";
import { ruleAt, type WholeRule } from "./rule.ts";
import {
  ANY_COUNT,
  CountRule,
  DataRule,
  Entries,
  NumberRule,
  RemoveEntry,
  type RoomChoices,
  RoomsRule,
} from "./rule-fields.tsx";
import { Variants } from "./variants.tsx";

const RULES = [
  "perFloor",
  "someRoute",
  "after",
  "notAfter",
  "perRouteIn",
  "totalIn",
  "data",
  "variantGap",
  "variants",
];

export function roomChoices({ values }: Form, { base, looks }: RoomsProps): RoomChoices {
  return { values: roomsInForce(values, base), labelOf: (room) => looks(room).label };
}

function CountsByFloors({ rule, title }: { rule: WholeRule; title: string }): JSX.Element {
  const t = useTexts();
  return (
    <Entries rule={rule} title={title} adding={t.room.newSpan} fresh={ANY_COUNT}>
      {(span) => {
        const part = rule.part(span);
        // A blank would remove the control while it is being typed in.
        const set = (bounds: unknown): void => part.set(bounds ?? ANY_COUNT);
        return (
          <CountRule key={span} rule={{ ...part, set }} label={span}>
            <RemoveEntry rule={part} label={span} />
          </CountRule>
        );
      }}
    </Entries>
  );
}

export function MoreRoomRules({ name, base, looks }: RoomProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const within = ["rooms", name];
  const rule = (key: string): WholeRule => ruleAt(form, base, [...within, key]);
  const [someRoute, after] = [rule("someRoute"), rule("after")];
  const rooms = roomChoices(form, { base, looks });
  return (
    <Group title={t.groups.moreRules} names={RULES} within={within}>
      <CountRule rule={rule("perFloor")} label={t.roomRules.perFloor} />
      <Field path={after.path} label={t.roomRules.after}>
        {(wiring) => (
          <Select
            {...wiring}
            {...rooms}
            value={after.value}
            blank={t.room.any}
            onChange={after.set}
          />
        )}
      </Field>
      <RoomsRule rule={rule("notAfter")} label={t.roomRules.notAfter} rooms={rooms} />
      <DataRule rule={rule("data")} label={t.roomRules.data} />
      <NumberRule rule={rule("variantGap")} label={t.roomRules.variantGap} />
      <Group title={t.roomRules.someRoute} path={someRoute.path}>
        <NumberRule rule={someRoute.part("atMost")} label={t.room.atMost} />
        <NumberRule rule={someRoute.part("atLeast")} label={t.room.atLeast} />
      </Group>
      <CountsByFloors rule={rule("perRouteIn")} title={t.roomRules.perRouteIn} />
      <CountsByFloors rule={rule("totalIn")} title={t.roomRules.totalIn} />
      <Variants rule={rule("variants")} />
    </Group>
  );
}
