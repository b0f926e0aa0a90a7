/** The rules of a room that fewer designers need, which fold away. */
import type { JSX } from "preact";
import { Field, Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Select } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { roomsInForce } from "./preset.ts";
import type { RoomProps } from "./room-props.ts";
import { ruleAt, type WholeRule } from "./rule.ts";
import { ANY_COUNT, CountRule, Entries, NumberRule, RemoveEntry } from "./rule-fields.tsx";

const RULES = [
  "perFloor",
  "someRoute",
  "after",
  "notAfter",
  "perRouteIn",
  "variantGap",
  "variants",
];

export function Variants({ rule }: { rule: WholeRule }): JSX.Element {
  const t = useTexts();
  return (
    <Entries rule={rule} title={t.roomRules.variants} adding={t.room.newVariant} fresh={{}}>
      {(name) => (
        <Group key={name} class="room" title={name} path={rule.part(name).path}>
          {(["weight", "minFloor", "maxFloor"] as const).map((key) => (
            <NumberRule key={key} rule={rule.part(name, key)} label={t.roomRules[key]} />
          ))}
          <RemoveEntry rule={rule.part(name)} label={name} />
        </Group>
      )}
    </Entries>
  );
}

function PerRouteIn({ rule }: { rule: WholeRule }): JSX.Element {
  const t = useTexts();
  return (
    <Entries rule={rule} title={t.roomRules.perRouteIn} adding={t.room.newSpan} fresh={ANY_COUNT}>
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
  const [someRoute, after, notAfter] = [rule("someRoute"), rule("after"), rule("notAfter")];
  const shunned: unknown[] = Array.isArray(notAfter.value) ? notAfter.value : [];
  const rooms = {
    values: roomsInForce(form.values, base),
    labelOf: (room: string): string => looks(room).label,
  };
  function shun(at: number, room: string | undefined): void {
    const list = shunned.toSpliced(at, 1, ...(room ? [room] : []));
    notAfter.set(list.length > 0 ? list : undefined);
  }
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
      <Field path={notAfter.path} label={t.roomRules.notAfter} layout="stacked">
        {({ id, ...wiring }) => (
          <div class="turns">
            {[...shunned, undefined].map((room, at) => (
              <Select
                key={at}
                {...wiring}
                {...rooms}
                id={at === 0 ? id : undefined}
                value={room}
                blank={room === undefined ? t.room.another : t.form.remove}
                onChange={(next) => shun(at, next)}
              />
            ))}
          </div>
        )}
      </Field>
      <NumberRule rule={rule("variantGap")} label={t.roomRules.variantGap} />
      <Group title={t.roomRules.someRoute} path={someRoute.path}>
        <NumberRule rule={someRoute.part("atMost")} label={t.room.atMost} />
        <NumberRule rule={someRoute.part("atLeast")} label={t.room.atLeast} />
      </Group>
      <PerRouteIn rule={rule("perRouteIn")} />
      <Variants rule={rule("variants")} />
    </Group>
  );
}
