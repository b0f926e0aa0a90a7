import { type Context, createContext, type JSX } from "preact";
import { useContext, useEffect } from "preact/hooks";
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
}

type Notify = (notice: Notice | undefined) => void;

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

export function NoticeBar({ notice }: { notice: Notice | undefined }): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  useEffect(() => {
    if (notice === undefined || notice.isError) return;
    const timer = setTimeout(() => notify(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, notify]);
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <div class="notice" data-error={notice.isError}>
          <Icon name={notice.isError ? "warning" : "done"} />
          <div>
            <p>{notice.text(t)}</p>
            {notice.refusal && <Explanation refusal={notice.refusal} />}
          </div>
          <Button icon="close" label={t.dismiss} look="icon" onClick={() => notify(undefined)} />
        </div>
      )}
    </div>
  );
}

/** Tells the user of an action that failed. */
export function useReport(): (error: unknown) => void {
  const notify = useNotify();
  return (error) =>
    notify({ isError: true, text: (t) => t.notices.notDone, refusal: toRefusal(error) });
}
