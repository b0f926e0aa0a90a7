import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LONGEST_PROJECT_NAME } from "../state/project.ts";
import type { Listed } from "../store/shelf.ts";
import type { Projects } from "../store/use-projects.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FilePicker } from "../ui/file-picker.tsx";
import { exportProject } from "./export.ts";

interface ProjectsDialogProps {
  projects: Projects;
  onImport(files: File[]): void;
  onClose(): void;
}

function NameField({ projects: { slot, rename } }: { projects: Projects }): JSX.Element {
  const t = useTexts();
  const [draft, setDraft] = useState<string | undefined>(undefined);
  function type(text: string): void {
    setDraft(text);
    if (text.trim() !== "") rename(text.trim());
  }
  return (
    <label class="project-name">
      {t.projects.name}
      <input
        type="text"
        maxLength={LONGEST_PROJECT_NAME}
        value={draft ?? slot.name}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

export function ProjectsDialog({ projects, onImport, onClose }: ProjectsDialogProps): JSX.Element {
  const t = useTexts();
  const { slot } = projects;
  const [listed, setListed] = useState<Listed[]>([]);
  const refresh = (): Promise<void> => projects.list().then(setListed);
  useEffect(() => void refresh(), [slot]);

  function remove({ id, name }: Pick<Listed, "id" | "name">): void {
    if (confirm(t.projects.confirmDelete(name))) projects.remove(id).then(refresh);
  }
  function pick(files: File[]): void {
    onClose();
    onImport(files);
  }
  const others = listed.filter(({ id }) => id !== slot.id);
  const dates = new Intl.DateTimeFormat(t.locale, { dateStyle: "medium", timeStyle: "short" });

  return (
    <Dialog title={t.projects.title} onClose={onClose}>
      <NameField projects={projects} />
      <div class="buttons">
        <Button icon="download" label={t.projects.export} onClick={() => exportProject(projects)} />
        <Button icon="remove" label={t.projects.delete} onClick={() => remove(slot)} />
      </div>
      <p class="note">{projects.hasFailed ? t.projects.notStored : t.projects.note}</p>
      <h3>{t.projects.others}</h3>
      {others.map((other) => (
        <div key={other.id} class="project">
          <Button label={other.name} onClick={() => projects.open(other.id).then(onClose)} />
          <span class="note">{dates.format(other.savedAt)}</span>
          <Button
            icon="remove"
            look="icon"
            label={`${t.projects.delete}: ${other.name}`}
            onClick={() => remove(other)}
          />
        </div>
      ))}
      <div class="buttons">
        <Button
          icon="add"
          label={t.projects.create}
          onClick={() => projects.add({ name: t.projects.names.fresh })}
        />
        <FilePicker icon="open" label={t.projects.import} onPick={pick} />
      </div>
    </Dialog>
  );
}
