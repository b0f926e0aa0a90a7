import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toCommand } from "../../src/formats/index.ts";
import { Choices } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useCopy, useNotify } from "../ui/notice.tsx";
import type { Recipe } from "../work/level.ts";
import { TARGETS, type Target, toCall } from "./calls.ts";
import { saveFile } from "./download.ts";
import { RUNTIMES, type RuntimeName } from "./runtimes/index.ts";

const LABELS: Record<Target, string> = {
  typescript: "TypeScript",
  lua: "Lua",
  godot: "GDScript",
  godot3: "Godot 3",
  unity: "C#",
};

function Snippet({ label, text }: { label: string; text: string }): JSX.Element {
  const t = useTexts();
  const copy = useCopy();
  return (
    <div class="snippet">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <code tabIndex={0}>{text}</code>
      <Button icon="copy" label={t.takeaway.copy(label)} look="icon" onClick={() => copy(text)} />
    </div>
  );
}

function RuntimeDownload({ name }: { name: RuntimeName }): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const { fileName, load } = RUNTIMES[name];
  const download = (): Promise<void> =>
    load().then(
      (data) => saveFile(fileName, data),
      () => notify({ isError: true, text: (t) => t.takeaway.notLoaded }),
    );
  return (
    <div class="buttons">
      <Button
        icon="download"
        label={fileName}
        aria-label={t.takeaway.download(fileName)}
        onClick={download}
      />
      <span class="note">{t.takeaway.runtimes[name]}</span>
    </div>
  );
}

/** The command and the call that make a level, and the runtime that the call needs. */
export function Code({ recipe }: { recipe: Recipe }): JSX.Element {
  const t = useTexts();
  const [target, setTarget] = useState<Target>("typescript");
  return (
    <>
      <Snippet label={t.takeaway.command} text={toCommand(recipe.generator, recipe.options)} />
      <div class="targets">
        <Choices<Target>
          aria-label={t.takeaway.language}
          values={TARGETS}
          value={target}
          labelOf={(each) => LABELS[each]}
          onChange={setTarget}
        />
      </div>
      <Snippet label={LABELS[target]} text={toCall(target, recipe)} />
      {target !== "typescript" && <RuntimeDownload name={target} />}
    </>
  );
}
