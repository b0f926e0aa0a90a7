import { type Context, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type GeneratorName, OPTIONS, type OptionInfo } from "../../src/formats/index.ts";
import { type Fields, isFields } from "../state/workspace.ts";
import type { Refusal } from "../work/refusal.ts";

/** The keys that lead to one option, as in the `fields` of a PathloomError. */
export type Path = readonly string[];

/** A new value for an option. `undefined` removes it. */
export type Edit = readonly [Path, unknown];

/** What the controls of one tab share. */
export interface Form {
  options: readonly OptionInfo[];
  get(path: Path): unknown;
  /** Sets one option, and any others that have to change with it. */
  set(path: Path, value: unknown, ...others: Edit[]): void;
  refusal?: Refusal;
  /** Of the options at fault, the one that shows the explanation: by choice, the last edited. */
  explained?: Path;
  /** Whether one of the table's options is that one. */
  showsRefusal: boolean;
}

export const FormContext: Context<Form | undefined> = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return useContext(FormContext) as Form;
}

export function isWithin(path: Path, parent: Path): boolean {
  return parent.every((key, depth) => path[depth] === key);
}

export function isAtFault({ refusal }: Form, path: Path): boolean {
  return refusal?.fields.some((field) => isWithin(field, path)) ?? false;
}

/** Only own keys count, so that a room may be named `constructor`. */
export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (value: unknown, key) =>
      isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined,
    root,
  );
}

/** A copy of `fields` with the edits made. A group that they leave empty is removed. */
export function withEdits(fields: Fields, edits: readonly Edit[]): Fields {
  return edits.reduce(withEdit, fields);
}

function withEdit(fields: Fields, [[key, ...rest], value]: Edit): Fields {
  const { [key]: old, ...others } = fields;
  const group = rest.length > 0 && withEdit(isFields(old) ? old : {}, [rest, value]);
  const isRemoved = group ? Object.keys(group).length === 0 : value === undefined;
  return isRemoved ? others : { ...fields, [key]: group || value };
}

export function useFormOf(
  generator: GeneratorName,
  values: unknown,
  write: (edits: readonly Edit[]) => void,
  refusal: Refusal | undefined,
): Form {
  const [edited, setEdited] = useState<Path>([]);
  const explained = refusal?.fields.find((field) => isWithin(field, edited)) ?? refusal?.fields[0];
  return {
    options: OPTIONS[generator],
    get: (path) => valueAt(values, path),
    set(path, value, ...others): void {
      setEdited(path);
      write([...others, [path, value]]);
    },
    refusal,
    explained,
    showsRefusal: OPTIONS[generator].some(({ field }) => explained && isWithin(explained, field)),
  };
}
