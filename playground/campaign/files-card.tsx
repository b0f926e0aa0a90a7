import type { JSX } from "preact";
import { attachmentsOf } from "../state/attachments.ts";
import type { DeskProps } from "../state/desk.ts";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { useNotify, useReport } from "../ui/notice.tsx";
import type { Curve } from "../work/curve.ts";
import { attach } from "./attach.ts";

interface FilesCardProps extends Pick<DeskProps<string>, "desk" | "edit"> {
  /** Absent while the campaign is refused or has not been checked. */
  reading: Pick<Curve, "paths" | "notes"> | undefined;
}

/** The levels, shapes, word lists and rules that a campaign's stages name. */
export function FilesCard({ desk, edit, reading }: FilesCardProps): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const report = useReport();

  async function add(chosen: File[]): Promise<void> {
    notify(attach({ desk, edit }, await attachmentsOf(chosen)));
  }

  function remove(name: string): void {
    edit(({ files: { [name]: _, ...others } = {} }) => ({
      files: Object.keys(others).length > 0 ? others : undefined,
    }));
  }

  const tools = (
    <FilePicker icon="add" label={t.files.add} onPick={(files) => add(files).catch(report)} />
  );
  return (
    <Card title={t.files.title} tools={tools}>
      {Object.keys(desk.files ?? {}).map((name) => (
        <div key={name} class="attachment">
          <code>{name}</code>
          {reading && !reading.paths.has(name) && <span class="note">{t.files.unused}</span>}
          <Button
            icon="remove"
            look="icon"
            label={`${t.room.remove}: ${name}`}
            onClick={() => remove(name)}
          />
        </div>
      ))}
      {reading?.notes.map((note, at) => (
        <p key={at} class="note">
          {explain(t, note, true)}
        </p>
      ))}
      <p class="note">{t.files.note}</p>
    </Card>
  );
}
