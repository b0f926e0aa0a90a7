import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { LONGEST_TEXT } from "../state/workspace.ts";
import { saveFile } from "../takeaway/download.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { useNotify } from "../ui/notice.tsx";
import type { Refusal } from "../work/refusal.ts";

interface EditorProps {
  title: string;
  fileName: string;
  text: string;
  refusal: Refusal | undefined;
  onChange(text: string): void;
  /** Shown above the text. */
  children?: ComponentChildren;
}

/** A rules or campaign file, to edit and to download. */
export function Editor(props: EditorProps): JSX.Element {
  const { title, fileName, text, refusal, onChange, children } = props;
  const notify = useNotify();
  const id = useId();
  const save = (): void => saveFile(fileName, new Blob([text], { type: "application/yaml" }));
  return (
    <Card
      title={title}
      class="editor"
      tools={<Button icon="download" label={fileName} onClick={save} />}
    >
      {children}
      <textarea
        aria-label={title}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && id}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget: area }) => {
          if (area.value.length <= LONGEST_TEXT) return onChange(area.value);
          area.value = text;
          notify({ isError: true, text: (t) => t.notices.tooLong(LONGEST_TEXT) });
        }}
      />
      {refusal && <Explanation id={id} refusal={refusal} />}
    </Card>
  );
}
