import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "./texts/index.ts";
import { Icon } from "./ui/icon.tsx";
import { useListener } from "./ui/use-listener.ts";

/** Takes files dropped anywhere on the page, and says so while they are held over it. */
export function DropZone({ onDrop }: { onDrop(files: File[]): void }): JSX.Element | null {
  const t = useTexts();
  const [isOver, setIsOver] = useState(false);

  function follow(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") onDrop(Array.from(event.dataTransfer.files));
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
