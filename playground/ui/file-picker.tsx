import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import type { IconName } from "./icon.tsx";

interface FilePickerProps {
  icon: IconName;
  label: string;
  caption?: string;
  onPick(files: File[]): void;
}

export function FilePicker({ onPick, ...button }: FilePickerProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const files = Array.from(input.files ?? []);
    // Lets the same file be chosen again once it has been edited.
    input.value = "";
    if (files.length > 0) onPick(files);
  }
  return (
    <>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
      <Button {...button} onClick={() => picker.current?.click()} />
    </>
  );
}
