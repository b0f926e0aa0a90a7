import type { ComponentChildren, JSX } from "preact";
import { spellFile } from "../settings/spell.ts";
import type { DeskProps, Opened } from "../state/desk.ts";
import type { Fields } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { nameLosses, useMayReplace } from "../ui/may-change.ts";
import { recordedOptions } from "../work/level.ts";
import type { Showing } from "../work/use-level.ts";

interface OpenedCardProps<Source> extends Pick<DeskProps<Source>, "desk" | "edit"> {
  opened: Opened;
  showing: Showing;
  /** The tab's source for the options that the file records, should they be adopted. */
  sourceOf?(options: Fields): Source;
  children?: ComponentChildren;
}

/** Stands in for a tab's form while a level is on show which that form did not make. */
export function OpenedCard<Source>(props: OpenedCardProps<Source>): JSX.Element {
  const { opened, desk, edit, showing, sourceOf, children } = props;
  const t = useTexts();
  const options = recordedOptions(opened.level);
  const mayReplace = useMayReplace(desk);
  const origin = opened.name === undefined ? t.opened.ofLink : t.opened.ofFile;
  const words = opened.isEdited ? t.edit.card : origin;

  function adopt(source: Source): void {
    const own = nameLosses(t, desk, { source });
    const losses = [
      !showing.made?.isAsRecorded && t.opened.levelDiffers,
      own && t.opened.replaces(own),
    ].filter(Boolean);
    if (losses.length > 0 && !confirm([...losses, t.opened.goOn].join(" "))) return;
    edit(() => ({ source, opened: undefined, editing: undefined }));
  }

  return (
    <Card title={words.title}>
      <p class="note">{words.note}</p>
      <div class="buttons">
        <Button
          icon="close"
          label={words.close}
          onClick={() => mayReplace() && edit(() => ({ opened: undefined, editing: undefined }))}
        />
        {options && sourceOf && (
          <Button label={t.opened.adopt} onClick={() => adopt(sourceOf(options))} />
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
