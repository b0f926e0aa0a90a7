import { type Context, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { type GeneratorName, OPTIONS, type OptionInfo } from "../../src/formats/index.ts";
import type { DeskProps } from "../state/desk.ts";
import { type Edit, type Fields, isWithin, type Path, valueAt } from "../state/fields.ts";
import { useNotify } from "../ui/notice.tsx";
import type { Refusal } from "../work/refusal.ts";
import type { Showing } from "../work/use-level.ts";
import { type Medium, type Revision, revised } from "./revision.ts";

/** What the controls of one tab share. They hold no values: each reads the desk and edits it. */
export interface Form {
  options: readonly OptionInfo[];
  /** What the desk says. */
  values: Fields;
  /** While the desk cannot be read, `values` are those of its last good level, if it has had one. */
  standing: "current" | "old" | "unknown";
  get(path: Path): unknown;
  /** What an option came to in the level on show, given or not. */
  outcome(path: Path): unknown;
  /** Sets one option, and any others that have to change with it. */
  set(path: Path, value: unknown, ...others: Edit[]): void;
  /** As `set`, for edits that depend on the options as they were before this gesture. */
  revise(path: Path, revision: Revision): void;
  /** Makes an option the last edited, for a control that edits the desk by itself. */
  attend(path: Path): void;
  /** Whether an option differs from level to level, and so is edited elsewhere. */
  varies?(path: Path): boolean;
  refusal?: Refusal;
  /** Of the options at fault, the one that shows the explanation: by choice, the last edited. */
  explained?: Path;
}

export const FormContext: Context<Form | undefined> = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return useContext(FormContext) as Form;
}

export function isAtFault({ refusal }: Form, path: Path): boolean {
  return refusal?.fields.some((field) => isWithin(field, path)) ?? false;
}

export function useFormOf<Source>(
  generator: GeneratorName,
  medium: Medium<Source>,
  { desk, edit }: DeskProps<Source>,
  { made, refusal }: Showing,
): Form {
  const notify = useNotify();
  const [edited, setEdited] = useState<Path>([]);
  const values = medium.read(desk);
  const shown = values ?? (desk.lastGood && medium.read(desk.lastGood));

  function revise(path: Path, revision: Revision): void {
    if (values === undefined) {
      notify({ isError: true, text: (t) => t.notices.mendFile });
      return;
    }
    setEdited(path);
    edit((start) => revised(medium, start, revision), path.join("."));
  }

  return {
    options: OPTIONS[generator],
    values: shown ?? {},
    standing: values ? "current" : shown ? "old" : "unknown",
    get: (path) => valueAt(shown, path),
    outcome: (path) => valueAt(made?.level.options, path),
    set: (path, value, ...others) => revise(path, () => [...others, [path, value]]),
    revise,
    attend: setEdited,
    refusal,
    explained: refusal?.fields.find((field) => isWithin(field, edited)) ?? refusal?.fields[0],
  };
}
