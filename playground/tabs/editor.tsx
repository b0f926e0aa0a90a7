import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { CodeBox } from "../code/code-box.tsx";
import { fileNameOf } from "../settings/read.ts";
import { lacksSeed, withSeed } from "../settings/seed.ts";
import type { DeskProps } from "../state/desk.ts";
import { USUAL_SEED } from "../state/usual-seed.ts";
import { saveFile } from "../takeaway/download.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import type { Refusal } from "../work/refusal.ts";

/** After a pause this long, typing is a new step to undo. */
const PAUSE_MS = 1000;

interface EditorProps extends Pick<DeskProps<string>, "desk" | "edit"> {
  title: string;
  /** The downloaded file's name, without its extension. */
  stem: "rules" | "campaign";
  refusal: Refusal | undefined;
  /** Shown above the text. */
  children?: ComponentChildren;
}

/** A rules or campaign file, to edit and to download. */
export function Editor({ title, stem, desk, edit, refusal, children }: EditorProps): JSX.Element {
  const t = useTexts();
  const id = useId();
  const typing = useRef({ burst: 0, at: 0 });
  const text = desk.source;
  const fileName = fileNameOf(stem, text);
  const isSeedless = useMemo(() => lacksSeed(text), [text]);

  function type(source: string): void {
    const at = performance.now();
    const burst = typing.current.burst + (at - typing.current.at > PAUSE_MS ? 1 : 0);
    typing.current = { burst, at };
    edit(() => ({ source }), `typing ${burst}`);
  }

  const save = (): void => saveFile(fileName, new Blob([withSeed(text)]));
  return (
    <Card
      title={title}
      class="editor"
      tools={<Button icon="download" label={fileName} onClick={save} />}
    >
      {children}
      <CodeBox
        {...{ text, title, refusal }}
        schema={stem}
        describedBy={`${id} ${id}-keys`}
        onType={type}
      />
      <p class="note" id={`${id}-keys`}>
        {t.editor.keyboard}
      </p>
      {isSeedless && <p class="note">{t.editor.noSeed(USUAL_SEED)}</p>}
      {refusal && <Explanation id={id} refusal={refusal} isOfFile />}
    </Card>
  );
}
