import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTexts } from "../texts/index.ts";
import { Button } from "./button.tsx";
import { Card } from "./card.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A card over the page, which gives the keyboard's focus back when it goes. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const t = useTexts();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  const close = <Button icon="close" label={t.projects.close} onClick={onClose} />;
  return (
    <dialog ref={ref} aria-label={title} onCancel={onClose}>
      <Card title={title} tools={close}>
        {children}
      </Card>
    </dialog>
  );
}
