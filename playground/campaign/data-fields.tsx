import type { JSX } from "preact";
import { Adder } from "../form/adder.tsx";
import { Group } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { type Fields, fieldsAt, isFields, type Path } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { ValueFields } from "./value-fields.tsx";
import { FIRST_TIMER, type Way, wayOf } from "./ways.ts";

interface DataProps {
  path: Path;
  /** A timer follows a board's effort, which a map has not. */
  hasTimers: boolean;
}

function isGroup(value: unknown): value is Fields {
  return isFields(value) && wayOf(value) === "plain" && !("literal" in value);
}

function Entries({ path, hasTimers }: DataProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const data = fieldsAt(form.values, path);
  const names = Object.keys(data);
  const ways: Way[] = ["plain", "ramp", "cycle", ...(hasTimers ? ["timer" as const] : [])];
  const remove = (name: string): void =>
    form.set(names.length > 1 ? [...path, name] : path, undefined);
  function add(name: string): string | undefined {
    if (names.includes(name)) return t.room.isListed(name);
    form.set([...path, name], 0);
    return undefined;
  }
  return (
    <>
      {names.map((name) =>
        isGroup(data[name]) ? (
          <Group key={name} class="room" title={name} path={[...path, name]}>
            <Entries path={[...path, name]} hasTimers={hasTimers} />
            <Button
              icon="remove"
              label={`${t.room.remove}: ${name}`}
              onClick={() => remove(name)}
            />
          </Group>
        ) : (
          <ValueFields
            key={name}
            path={[...path, name]}
            label={name}
            ways={ways}
            onRemove={() => remove(name)}
          />
        ),
      )}
      <Adder label={t.stage.newData} onAdd={add} />
    </>
  );
}

/** The game's own data for the levels of a stage, or for one of them. */
export function DataFields({ path, hasTimers }: DataProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const time = [...path, "time"];
  return (
    <Group title={t.stage.data} path={path} startsOpen={form.get(path) !== undefined}>
      {wayOf(form.get(path)) === "cycle" ? (
        <ValueFields path={path} label={t.stage.whole} ways={["plain", "cycle"]} />
      ) : (
        <>
          <p class="note">{t.stage.dataNote}</p>
          <Entries {...{ path, hasTimers }} />
          {hasTimers && form.get(time) === undefined && (
            <Button
              icon="add"
              label={t.stage.addTimer}
              onClick={() => form.set(time, FIRST_TIMER)}
            />
          )}
        </>
      )}
    </Group>
  );
}
