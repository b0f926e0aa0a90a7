import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTexts } from "./texts/index.ts";
import { Icon } from "./ui/icon.tsx";

/** Takes a file dropped anywhere on the page, and says so while one is held over it. */
export function DropZone({ onDrop }: { onDrop(file: File): void }): JSX.Element | null {
  const t = useTexts();
  const [isOver, setIsOver] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file !== undefined) onDrop(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);

  if (!isOver) return null;
  return (
    <div class="drop-zone">
      <Icon name="open" />
      {t.header.drop}
    </div>
  );
}
