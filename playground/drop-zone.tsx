import { type FileWithPath, fromEvent } from "file-selector";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "./texts/index.ts";
import { Icon } from "./ui/icon.tsx";
import { useListener } from "./ui/use-listener.ts";
import type { Dropped } from "./work/dropped.ts";

/** What tools keep in a folder, and its owner never sees. */
const HIDDEN = /\/(\.|node_modules\/|__MACOSX\/)/;

async function filesOf(event: DragEvent): Promise<Dropped[]> {
  const files = (await fromEvent(event)) as FileWithPath[];
  return files
    .map((file) => ({ file, path: (file.relativePath ?? file.name).replace(/^\.?\//, "") }))
    .filter(({ path }) => !HIDDEN.test(path));
}

/** Takes files and folders dropped anywhere on the page, and says so while they are held over it. */
export function DropZone({
  onDrop,
}: {
  onDrop(files: Promise<Dropped[]>): void;
}): JSX.Element | null {
  const t = useTexts();
  const [isOver, setIsOver] = useState(false);

  function follow(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onDrop(filesOf(event));
  }
  useListener("dragover", follow);
  useListener("dragleave", follow);
  useListener("drop", follow);

  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <Icon name="open" />
      {t.header.drop}
    </div>
  );
}
