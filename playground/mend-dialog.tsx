import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "./texts/index.ts";
import { Button } from "./ui/button.tsx";
import { Dialog } from "./ui/dialog.tsx";
import { Explanation } from "./ui/explanation.tsx";
import type { Refusal } from "./work/refusal.ts";

/** A file that was refused, and that no tab's editor is for. */
export interface Slip {
  name: string;
  text: string;
  refusal: Refusal;
}

interface MendDialogProps {
  slip: Slip;
  onOpen(files: File[]): void;
  onClose(): void;
}

export function MendDialog({ slip, onOpen, onClose }: MendDialogProps): JSX.Element {
  const t = useTexts();
  const [text, setText] = useState(slip.text);
  function open(): void {
    onClose();
    onOpen([new File([text], slip.name)]);
  }
  return (
    <Dialog title={slip.name} onClose={onClose}>
      <Explanation refusal={slip.refusal} isOfFile />
      <textarea
        class="mending"
        aria-label={t.drops.text}
        rows={14}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="buttons">
        <Button icon="open" look="primary" label={t.drops.openMended} onClick={open} />
      </div>
    </Dialog>
  );
}
