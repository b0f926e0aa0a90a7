import type { ComponentChildren, JSX } from "preact";
import { spellFile } from "../settings/spell.ts";
import type { DeskProps, Opened } from "../state/desk.ts";
import type { Fields } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { recordedOptions } from "../work/level.ts";

interface OpenedCardProps<Source> extends Pick<DeskProps<Source>, "edit"> {
  opened: Opened;
  /** The tab's source for the options that the file records, should they be adopted. */
  sourceOf?(options: Fields): Source;
  children?: ComponentChildren;
}

/** Stands in for a tab's form while a level is on show which that form did not make. */
export function OpenedCard<Source>(props: OpenedCardProps<Source>): JSX.Element {
  const { opened, edit, sourceOf, children } = props;
  const t = useTexts();
  const options = recordedOptions(opened.level);
  const words = opened.name === undefined ? t.opened.ofLink : t.opened.ofFile;
  return (
    <Card title={words.title}>
      <p class="note">{words.note}</p>
      <div class="buttons">
        <Button
          icon="close"
          label={words.close}
          onClick={() => edit(() => ({ opened: undefined }))}
        />
        {options && sourceOf && (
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
