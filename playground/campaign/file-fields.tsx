/** The files that a stage names: its levels made by hand, or its map's rules. */
import type { JSX } from "preact";
import { readRules } from "../../src/formats/index.ts";
import { Field } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Select } from "../form/inputs.tsx";
import { choiceLabel, infoOf } from "../form/option.tsx";
import type { Attachments } from "../state/attachments.ts";
import { type Fields, listAt, type Path } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { finderOf } from "../work/campaign.ts";
import { ValueFields } from "./value-fields.tsx";

interface FileFieldsProps {
  /** Of the stage. */
  path: Path;
  files: Attachments;
}

/** No rules, if there is no such file or it is refused, which the campaign's own refusal explains. */
export function rulesIn(files: Attachments, path: unknown): Fields {
  try {
    const bytes = typeof path === "string" ? finderOf(files, new Map())(path) : undefined;
    return bytes ? { ...readRules(bytes), seed: undefined } : {};
  } catch {
    return {};
  }
}

export function RulesFile({ path, files }: FileFieldsProps): JSX.Element | null {
  const t = useTexts();
  const form = useForm();
  const file = [...path, "map", "file"];
  const names = Object.keys(files).filter((name) => /\.(ya?ml|json)$/i.test(name));
  if (names.length === 0 && form.get(file) === undefined) return null;
  return (
    <Field path={file} label={t.stage.rulesFrom}>
      {(wiring) => (
        <Select
          {...wiring}
          values={names}
          value={form.get(file)}
          blank={t.stage.noFile}
          labelOf={String}
          onChange={(name) => form.set(file, name)}
        />
      )}
    </Field>
  );
}

/** A list for each file, and a blank one that adds another. */
export function LevelFiles({ path, files }: FileFieldsProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const list = [...path, "files"];
  return (
    <>
      <Field path={list} label={t.stage.kinds.files} layout="stacked">
        {({ id }) => (
          <div class="fields level-files">
            {[...listAt(form.values, list), undefined].map((file, at) => (
              <Select
                key={at}
                id={at === 0 ? id : undefined}
                aria-label={t.stage.file(at + 1)}
                values={Object.keys(files)}
                value={file}
                blank={file === undefined ? t.room.another : t.form.remove}
                labelOf={String}
                onChange={(name) => form.set([...list, `${at}`], name)}
              />
            ))}
          </div>
        )}
      </Field>
      <p class="note">{t.stage.filesNote}</p>
    </>
  );
}

/** All that a stage may say of boards that are already made. */
export function RulesOfFiles({ path }: Pick<FileFieldsProps, "path">): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const choices = { gravity: infoOf(form, "gravity").choices ?? [], border: ["true", "false"] };
  return (
    <>
      {(["gravity", "border"] as const).map((name) => {
        const field = [...path, "board", name];
        const value = form.get(field);
        const labelOf = (choice: string): string =>
          name === "border"
            ? t.stage.answers[choice as "true" | "false"]
            : choiceLabel(t, name, choice);
        if (typeof value === "object") {
          return (
            <ValueFields
              key={name}
              path={field}
              label={t.options[name][0]}
              info={infoOf(form, name)}
              ways={["plain", "cycle"]}
            />
          );
        }
        return (
          <Field key={name} path={field} label={t.options[name][0]}>
            {(wiring) => (
              <Select
                {...wiring}
                values={choices[name]}
                value={value?.toString()}
                blank={t.stage.asInFile}
                labelOf={labelOf}
                onChange={(next) =>
                  form.set(field, name === "border" && next ? next === "true" : next)
                }
              />
            )}
          </Field>
        );
      })}
    </>
  );
}
