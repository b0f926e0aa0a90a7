import { type Context, createContext, type JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Describable } from "../../src/formats/index.ts";
import { explain } from "../texts/explain.ts";
import { type Texts, useTexts } from "../texts/index.ts";
import { type Refusal, toRefusal } from "../work/refusal.ts";
import { Button } from "./button.tsx";
import { Explanation } from "./explanation.tsx";
import { Icon } from "./icon.tsx";

export interface Notice {
  /** A function, so that the notice follows a change of language. */
  text(t: Texts): string;
  /** An error stays until it is dismissed. */
  isError?: boolean;
  refusal?: Refusal;
  /** How a file was read or written, where there was a choice. These stay too. */
  notes?: readonly Describable[];
  /** A way out, as a button that also dismisses the notice. */
  action?: { label(t: Texts): string; run(): void };
}

/** Shows these notices in place of any others. */
type Notify = (...notices: Notice[]) => void;

export const NotifyContext: Context<Notify> = createContext<Notify>(() => {});

const SHOWN_MS = 4000;

export function useNotify(): Notify {
  return useContext(NotifyContext);
}

export function useCopy(): (text: string) => Promise<void> {
  const notify = useNotify();
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: (t) => t.notices.copied });
    } catch {
      // A page served over plain HTTP has no clipboard.
      notify({ isError: true, text: (t) => t.notices.notCopied });
    }
  };
}

export function NoticeBar({ notices }: { notices: readonly Notice[] }): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const isError = notices.some((notice) => notice.isError);
  useEffect(() => {
    if (notices.length === 0 || isError || notices.some(({ notes }) => notes?.length)) return;
    const timer = setTimeout(() => notify(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notices, isError, notify]);
  return (
    <div class="notices" aria-live="polite">
      {notices.length > 0 && (
        <div class="notice" data-error={isError}>
          <Icon name={isError ? "warning" : "done"} />
          <div>
            {notices.map(({ text, refusal, notes = [], action }, at) => (
              <div key={at}>
                <p>{text(t)}</p>
                {refusal && <Explanation refusal={refusal} isOfFile />}
                {notes.map((note, place) => (
                  <p key={place} class="note">
                    {explain(t, note)}
                  </p>
                ))}
                {action && (
                  <Button
                    label={action.label(t)}
                    onClick={() => {
                      notify();
                      action.run();
                    }}
                  />
                )}
              </div>
            ))}
          </div>
          <Button icon="close" label={t.dismiss} look="icon" onClick={() => notify()} />
        </div>
      )}
    </div>
  );
}

export function failureOf(error: unknown): Notice {
  return { isError: true, text: (t) => t.notices.notDone, refusal: toRefusal(error) };
}

/** Tells the user of an action that failed. */
export function useReport(): (error: unknown) => void {
  const notify = useNotify();
  return (error) => notify(failureOf(error));
}
