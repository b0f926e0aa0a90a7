import type { JSX } from "preact";
import type { Projects } from "../store/use-projects.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { exportProject } from "./export.ts";

/** Unlike a notice, it stays for as long as its cause does. */
export function StorageWarning({ projects }: { projects: Projects }): JSX.Element {
  const t = useTexts();
  return (
    <div class="storage-warning" role="alert">
      <Icon name="warning" />
      <p>{t.projects.notStored}</p>
      <Button icon="download" label={t.projects.export} onClick={() => exportProject(projects)} />
    </div>
  );
}
