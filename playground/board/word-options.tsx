import type { JSX } from "preact";
import type { PartnerOptions } from "../../src/formats/index.ts";
import { Field, Group } from "../form/field.tsx";
import { Select, TextInput } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";

const TYPED = ["columns", "separator", "rowSeparator"] as const;
const WINDOWS = [874, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258];
const ENCODINGS = ["utf-8", "utf-16le", "gbk", "big5", "shift_jis", "euc-kr"].concat(
  WINDOWS.map((page) => `windows-${page}`),
);

interface Props {
  how: PartnerOptions;
  /** Pasted text has no encoding to choose. */
  isOfFile: boolean;
  onChange(how: PartnerOptions): void;
}

/** What settles a list that could be read in two ways. */
export function WordOptions({ how, isOfFile, onChange }: Props): JSX.Element {
  const { words } = useTexts();
  const set = (name: string, value: unknown): void => onChange({ ...how, [name]: value });
  const type = (name: string, text: string): void =>
    set(name, text === "" ? undefined : name === "columns" ? text.split(/[,，]/) : text);
  return (
    <Group title={words.reading}>
      {TYPED.map((name) => (
        <Field key={name} path={["wordPairs", name]} label={words[name][0]} hint={words[name][1]}>
          {(wiring) => (
            <TextInput
              {...wiring}
              value={how[name]?.toString()}
              placeholder={words.automatic}
              onChange={(text) => type(name, text)}
            />
          )}
        </Field>
      ))}
      <Field path={["wordPairs", "header"]} label={words.firstRow}>
        {(wiring) => (
          <Select
            {...wiring}
            values={["true", "false"]}
            value={how.header?.toString()}
            blank={words.automatic}
            labelOf={(value) => (value === "true" ? words.headings : words.pair)}
            onChange={(value) => set("header", value && value === "true")}
          />
        )}
      </Field>
      {isOfFile && (
        <Field path={["wordPairs", "encoding"]} label={words.encoding}>
          {(wiring) => (
            <Select
              {...wiring}
              values={ENCODINGS}
              value={how.encoding}
              blank={words.automatic}
              labelOf={String}
              onChange={(value) => set("encoding", value)}
            />
          )}
        </Field>
      )}
    </Group>
  );
}
