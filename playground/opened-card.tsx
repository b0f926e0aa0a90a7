import type { ComponentChildren, JSX } from "preact";
import { spellFile } from "./settings/spell.ts";
import type { Opened } from "./state/desk.ts";
import type { Fields } from "./state/fields.ts";
import type { DeskProps } from "./state/use-workspace.ts";
import { useTexts } from "./texts/index.ts";
import { Button } from "./ui/button.tsx";
import { Card } from "./ui/card.tsx";
import { recordedOptions } from "./work/level.ts";

interface OpenedCardProps<Source> extends Pick<DeskProps<Source>, "edit"> {
  opened: Opened;
  /** The tab's source for the options that the file records, should they be adopted. */
  sourceOf(options: Fields): Source;
  children?: ComponentChildren;
}

/** Stands in for a tab's form while a file's level is on show, which that form did not make. */
export function OpenedCard<Source>(props: OpenedCardProps<Source>): JSX.Element {
  const { opened, edit, sourceOf, children } = props;
  const t = useTexts();
  const options = recordedOptions(opened.level);
  return (
    <Card title={t.opened.title}>
      <p class="note">{t.opened.note}</p>
      <div class="buttons">
        <Button
          icon="close"
          label={t.opened.close}
          onClick={() => edit(() => ({ opened: undefined }))}
        />
        {options && (
          <Button
            label={t.opened.adopt}
            onClick={() => edit(() => ({ source: sourceOf(options), opened: undefined }))}
          />
        )}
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
