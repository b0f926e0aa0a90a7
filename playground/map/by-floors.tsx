/** The rules that are given for a floor or a span of floors. */
import type { JSX } from "preact";
import { Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { useTexts } from "../texts/index.ts";
import { roomsInForce } from "./preset.ts";
import { RangeRule } from "./ranges.tsx";
import type { RoomsProps } from "./room-props.ts";
import { keysOf, ruleAt } from "./rule.ts";
import { Entries, NumberRule, RemoveEntry } from "./rule-fields.tsx";

export function WidthAt({ base }: Pick<RoomsProps, "base">): JSX.Element {
  const t = useTexts();
  const rule = ruleAt(useForm(), base, ["widthAt"]);
  return (
    <Entries rule={rule} title={t.options.widthAt[0]} adding={t.room.newSpan} fresh={1}>
      {(span) => {
        const part = rule.part(span);
        // A blank would remove the control while it is being typed in.
        const set = (width: unknown): void => part.set(width ?? part.value);
        return (
          <RangeRule key={span} rule={{ ...part, set }} label={span}>
            <RemoveEntry rule={part} label={span} />
          </RangeRule>
        );
      }}
    </Entries>
  );
}

const FLOOR_LAYOUT = ["floorSpacing", "nodeSpacing", "jitterAcross", "jitterAlong"];

export function LayoutAt({ base }: Pick<RoomsProps, "base">): JSX.Element {
  const t = useTexts();
  const rule = ruleAt(useForm(), base, ["layout", "at"]);
  return (
    <Entries rule={rule} title={t.options["layout.at"][0]} adding={t.room.newSpanOrBoss} fresh={{}}>
      {(span) => (
        <Group key={span} class="room" title={span} path={rule.part(span).path} startsOpen>
          {FLOOR_LAYOUT.map((key) => (
            <NumberRule
              key={key}
              rule={rule.part(span, key)}
              label={t.options[`layout.${key}`][0]}
            />
          ))}
          <RemoveEntry rule={rule.part(span)} label={span} />
        </Group>
      )}
    </Entries>
  );
}

export function Pools({ base, looks }: RoomsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const rule = ruleAt(form, base, ["pools"]);
  const rooms = roomsInForce(form.values, base);
  const even = Object.fromEntries(rooms.map((room) => [room, 1]));
  return (
    <Entries rule={rule} title={t.options.pools[0]} adding={t.room.newSpan} fresh={even}>
      {(span) => (
        <Group key={span} class="room" title={span} path={rule.part(span).path} startsOpen>
          {Array.from(new Set([...rooms, ...keysOf(rule.part(span))]), (room) => (
            <NumberRule key={room} rule={rule.part(span, room)} label={looks(room).label} />
          ))}
          <RemoveEntry rule={rule.part(span)} label={span} />
        </Group>
      )}
    </Entries>
  );
}
