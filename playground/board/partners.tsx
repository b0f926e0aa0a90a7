import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PartnerOptions } from "../../src/formats/index.ts";
import { Field } from "../form/field.tsx";
import { useForm } from "../form/form.ts";
import { Switch } from "../form/inputs.tsx";
import { setAside } from "../form/revision.ts";
import type { Desk, DeskProps } from "../state/desk.ts";
import { type Fields, isSame } from "../state/fields.ts";
import { broughtBy } from "../state/handiwork.ts";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import { Explanation } from "../ui/explanation.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { mayChange } from "../ui/may-change.ts";
import { isPhone } from "../ui/screen.ts";
import { runJob } from "../work/pool.ts";
import type { Refusal } from "../work/refusal.ts";
import { readWords, type WordReading } from "../work/words.ts";
import { WordOptions } from "./word-options.tsx";
import { withCouples } from "./word-size.ts";

const PATH = ["partners"];

/** What was typed, pasted or opened, which is shown for as long as the option stands as it left it. */
interface Draft extends WordReading {
  text?: string;
  file?: File;
  partners: unknown;
}

/** As a sheet would paste them, so that more rows can be pasted below. */
function spellCouples(couples: unknown): string {
  const quoted = (name: unknown): string =>
    /["\t\n]/.test(String(name)) ? `"${String(name).replaceAll('"', '""')}"` : String(name);
  const rows = Array.isArray(couples) ? couples : [];
  return rows.map((couple) => `${[couple].flat().map(quoted).join("\t")}\n`).join("");
}

function showNearby(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function WordPairs({ desk, edit }: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const partners = form.get(PATH);
  const [how, setHow] = useState<PartnerOptions>({});
  const [last, setDraft] = useState<Draft | undefined>(undefined);
  const opening = useRef<AbortController | undefined>(undefined);
  const { refusedWords } = desk;
  const taken = isSame(last?.partners, partners) ? last : undefined;
  const draft: Draft | undefined =
    refusedWords === undefined
      ? taken
      : { ...readWords(refusedWords, how), text: refusedWords, partners };
  const shown = useMemo(() => draft?.text ?? spellCouples(partners), [draft?.text, partners]);

  const counts = form.outcome(["counts"]);
  const used = Array.isArray(counts)
    ? counts.filter(Boolean).length
    : Number(form.outcome(["kinds"]) ?? 0);

  function take(list: Pick<Draft, "text" | "file">, reading: WordReading): void {
    const next = reading.refusal ? partners : (reading.couples ?? true);
    const refusedWords = reading.refusal && list.text;
    setDraft(refusedWords ? undefined : { ...list, ...reading, partners: next });
    form.attend(PATH);
    const fromFile = (old: Desk): Partial<Desk<Fields>> | undefined =>
      list.file && reading.couples && { fromFiles: broughtBy(old, { source: { partners: next } }) };
    edit(
      (old) => ({
        source: withCouples(old.source, next, isPhone()),
        refusedWords,
        ...fromFile(old),
      }),
      "word pairs",
    );
  }

  async function read(list: string | File, options: PartnerOptions): Promise<void> {
    setHow(options);
    opening.current?.abort();
    if (typeof list === "string") {
      return take({ text: list }, list.trim() === "" ? { notes: [] } : readWords(list, options));
    }
    opening.current = new AbortController();
    const job = runJob("words", { files: [list], how: options }, opening.current);
    take({ file: list }, await job.catch((refusal: Refusal) => ({ notes: [], refusal })));
  }

  function open([file]: File[]): void {
    const source = { ...desk.source, partners: undefined };
    if (mayChange(t, desk, { source, refusedWords: undefined })) read(file, {});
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
            value={shown}
            onInput={({ currentTarget }) => read(currentTarget.value, draft?.file ? {} : how)}
          />
        )}
      </Field>
      {draft?.refusal && (
        <div ref={showNearby}>
          <Explanation refusal={draft.refusal} isOfFile />
        </div>
      )}
      <FilePicker icon="open" label={t.words.open} onPick={open} />
      <WordOptions
        how={how}
        isOfFile={draft?.file !== undefined}
        onChange={(next) => read(draft?.file ?? shown, next)}
      />
      <p class="note">
        {draft?.refusal && `${t.words.notTaken} `}
        {Array.isArray(partners) && t.words.count(Math.min(partners.length, used), partners.length)}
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
