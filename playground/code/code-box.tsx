import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTexts } from "../texts/index.ts";
import type { CodeEditor, Shown } from "./code-mirror.ts";

/** A file in the text editor, which stands as plain text until that has loaded. */
export function CodeBox(props: Omit<Shown, "t">): JSX.Element {
  const t = useTexts();
  const holder = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | "failed" | undefined>(undefined);
  const latest = useRef({ ...props, t });
  latest.current = { ...props, t };

  useEffect(() => {
    let made: CodeEditor | undefined;
    import("./code-mirror.ts").then(
      ({ createEditor }) => {
        made = holder.current ? createEditor(holder.current, latest.current) : undefined;
        setEditor(made);
      },
      () => setEditor("failed"),
    );
    return () => made?.destroy();
  }, []);

  const isLoaded = typeof editor === "object";
  useLayoutEffect(() => {
    if (isLoaded) editor.show(latest.current);
  });

  return (
    <>
      <div class="code-box" ref={holder} hidden={!isLoaded} />
      {!isLoaded && (
        <pre class="code-box recorded">
          <code>{props.text}</code>
        </pre>
      )}
      {editor === "failed" && <p class="explanation">{t.editor.notLoaded}</p>}
    </>
  );
}
