import type { ComponentChildren, JSX } from "preact";
import { spellFile } from "./settings/spell.ts";
import type { Opened } from "./state/desk.ts";
import type { Fields } from "./state/fields.ts";
import { useTexts } from "./texts/index.ts";
import { Button } from "./ui/button.tsx";
import { Card } from "./ui/card.tsx";
import { recordedOptions } from "./work/level.ts";

interface OpenedCardProps {
  opened: Opened;
  onClose(): void;
  /** Closes the file, and makes the options that it records the tab's own. */
  onAdopt(options: Fields): void;
  children?: ComponentChildren;
}

/** Stands in for a tab's form while a file's level is on show, which that form did not make. */
export function OpenedCard({ opened, onClose, onAdopt, children }: OpenedCardProps): JSX.Element {
  const t = useTexts();
  const options = recordedOptions(opened.level);
  return (
    <Card title={t.opened.title}>
      <p class="note">{t.opened.note}</p>
      <div class="buttons">
        <Button icon="close" label={t.opened.close} onClick={onClose} />
        {options && <Button label={t.opened.adopt} onClick={() => onAdopt(options)} />}
      </div>
      {children}
      {options && (
        <details class="group" open>
          <summary>{t.opened.recorded}</summary>
          <pre class="recorded">{spellFile(options)}</pre>
        </details>
      )}
    </Card>
  );
}
