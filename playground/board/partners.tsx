import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Note, readPartners } from "../../src/formats/index.ts";
import { Field } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Switch } from "../form/inputs.tsx";
import { setAside } from "../form/revision.ts";
import type { DeskProps } from "../state/desk.ts";
import { type Fields, isSame, withEdit } from "../state/fields.ts";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import { Explanation } from "../ui/explanation.tsx";
import { type Refusal, toRefusal } from "../work/refusal.ts";

const PATH = ["partners"];

/** What was typed or pasted, which is shown for as long as the option stands as it left it. */
interface Draft {
  text: string;
  partners: unknown;
  notes: Note[];
  refusal?: Refusal;
}

/** As a sheet would paste them, so that more rows can be pasted below. */
function spellCouples(couples: unknown): string {
  const quoted = (name: unknown): string =>
    /["\t\n]/.test(String(name)) ? `"${String(name).replaceAll('"', '""')}"` : String(name);
  const rows = Array.isArray(couples) ? couples : [];
  return rows.map((couple) => `${[couple].flat().map(quoted).join("\t")}\n`).join("");
}

function readDraft(text: string, present: unknown): Draft {
  const notes: Note[] = [];
  try {
    const onNote = (note: Note): void => void notes.push(note);
    return { text, notes, partners: text.trim() === "" ? true : readPartners(text, { onNote }) };
  } catch (error) {
    return { text, notes, partners: present, refusal: toRefusal(error) };
  }
}

function WordPairs({ desk, edit }: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const partners = form.get(PATH);
  const [last, setDraft] = useState<Draft | undefined>(undefined);
  const taken = isSame(last?.partners, partners) ? last : undefined;
  const draft = desk.refusedWords === undefined ? taken : readDraft(desk.refusedWords, partners);
  function type(text: string): void {
    const next = readDraft(text, partners);
    setDraft(next.refusal ? undefined : next);
    form.attend(PATH);
    const refusedWords = next.refusal && text;
    edit(
      ({ source }) => ({ source: withEdit(source, [PATH, next.partners]), refusedWords }),
      "word pairs",
    );
  }
  return (
    <>
      <Field path={["wordPairs"]} label={t.words.label} layout="stacked">
        {(wiring) => (
          <textarea
            {...wiring}
            rows={5}
            spellcheck={false}
            autocapitalize="off"
            placeholder={t.words.placeholder}
            aria-invalid={draft?.refusal !== undefined}
            value={draft?.text ?? spellCouples(partners)}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
      </Field>
      {draft?.refusal && <Explanation refusal={draft.refusal} isOfFile />}
      <p class="note">
        {draft?.refusal && `${t.words.notTaken} `}
        {Array.isArray(partners) && t.words.count(partners.length)}
      </p>
      {draft?.notes.map((note, at) => (
        <p key={at} class="note">
          {explain(t, note)}
        </p>
      ))}
    </>
  );
}

/** Words that are switched off are kept, and come back with the switch. */
export function Partners(props: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const isOn = Boolean(form.get(PATH));
  const [label, hint] = t.options.partners;
  const toggle = (): void =>
    form.revise(PATH, (_, aside) => (isOn ? setAside(PATH) : [[PATH, aside.partners ?? true]]));
  return (
    <>
      <Field path={PATH} {...{ label, hint }}>
        {(wiring) => <Switch {...wiring} isOn={isOn} onChange={toggle} />}
      </Field>
      {isOn && <WordPairs {...props} />}
    </>
  );
}
