/** The text editor itself, which the page loads only when a tab shows one. */
import schemas from "virtual:schemas";
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  type IndentContext,
  indentOnInput,
  indentService,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { offersAt } from "../settings/complete.ts";
import { documentOf, lineEnd, rangeOf } from "../settings/place.ts";
import { explain } from "../texts/explain.ts";
import { lookUp, type Texts } from "../texts/index.ts";
import type { Refusal } from "../work/refusal.ts";

export interface Shown {
  text: string;
  schema: keyof typeof schemas;
  title: string;
  refusal: Refusal | undefined;
  /** The ids of what tells of the keys and of the refusal. */
  describedBy: string;
  t: Texts;
  onType(text: string): void;
}

export interface CodeEditor {
  show(shown: Shown): void;
  destroy(): void;
}

function complete(context: CompletionContext, { schema, t }: Shown): CompletionResult | null {
  const { from } = context.matchBefore(/[\w-]*/) ?? { from: context.pos };
  if (from === context.pos && !context.explicit) return null;
  const text = context.state.doc.toString();
  const after = /^[\w-]*(["']?\s*:|["'])?/.exec(text.slice(context.pos)) as RegExpExecArray;
  const to = context.pos + after[0].length - (after[1]?.length ?? 0);
  const labelOf = (word: string): string | undefined =>
    (lookUp(t.options, word) ?? lookUp(t.options, `layout.${word}`))?.[0] ??
    lookUp(t.roomRules, word) ??
    lookUp(t.editor.keys, word);
  const options = offersAt(schemas[schema], text, from, to).map(({ word, isKey, description }) => ({
    label: word,
    apply: isKey && after[1] === undefined ? `${word}: ` : word,
    detail: isKey ? labelOf(word) : undefined,
    // The schemas are in English alone.
    info: t.language === "en" ? description : undefined,
  }));
  return { from, to, options };
}

/** Below a key that has no value yet, which the grammar does not know to be a group. */
function indentBelowKey(context: IndentContext, at: number): number | undefined {
  if (context.simulatedBreak !== at) return undefined;
  const opening = /^([ -]*)[^#{[]+:\s*(#.*)?$/.exec(context.lineAt(at, -1).text);
  return opening ? opening[1].length + context.unit : undefined;
}

/** Where a refusal points: at a slip of syntax, at its fields, or else at the line that it names. */
function rangesOf({ doc }: EditorState, { fields, details }: Refusal): [number, number][] {
  const text = doc.toString();
  const [slip] = documentOf(text).errors;
  if (slip) {
    const from = Math.min(slip.pos[0], Math.max(0, text.trimEnd().length - 1));
    return [[from, lineEnd(text, from)]];
  }
  const ranges = fields.map((field) => rangeOf(text, field)).filter((range) => range !== undefined);
  const line = doc.line(Math.min(typeof details.line === "number" ? details.line : 1, doc.lines));
  return ranges.length > 0 ? ranges : [[line.from, line.to]];
}

function diagnosticsOf(state: EditorState, { refusal, t }: Shown): Diagnostic[] {
  if (refusal === undefined) return [];
  const message = explain(t, refusal, true);
  const ranges = new Map(rangesOf(state, refusal));
  return Array.from(ranges, ([from, to]) => ({ from, to, severity: "error", message }));
}

/** Changes only the stretch that differs, so that the cursor and the scrolling stay. */
function follow(view: EditorView, wanted: string): void {
  const [old, text] = [view.state.doc.toString(), view.state.toText(wanted).toString()];
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: Transaction.remote.of(true),
  });
}

/** It keeps no history, since the page's own undo covers the file and the form alike. */
export function createEditor(parent: HTMLElement, first: Shown): CodeEditor {
  let shown = first;
  let marked: unknown[] = [];
  const wording = new Compartment();
  const view = new EditorView({
    parent,
    doc: first.text,
    extensions: [
      wording.of([]),
      lintGutter(),
      lineNumbers(),
      EditorView.lineWrapping,
      yaml(),
      syntaxHighlighting(classHighlighter),
      indentService.of(indentBelowKey),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [(context) => complete(context, shown)], icons: false }),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((it) => it.annotation(Transaction.remote));
        if (isTyped) shown.onType(state.doc.toString());
      }),
    ],
  });

  function show(next: Shown): void {
    shown = next;
    follow(view, next.text);
    const { refusal, t, title, describedBy } = next;
    if (marked[0] === refusal && marked[1] === t) return;
    marked = [refusal, t];
    const attributes = EditorView.contentAttributes.of({
      "aria-label": title,
      "aria-invalid": String(refusal !== undefined),
      "aria-describedby": describedBy,
      tabindex: "0",
    });
    const phrases = EditorState.phrases.of({ Completions: t.editor.completions });
    view.dispatch({ effects: wording.reconfigure([attributes, phrases]) });
    view.dispatch(setDiagnostics(view.state, diagnosticsOf(view.state, next)));
  }

  show(first);
  return { show, destroy: () => view.destroy() };
}
