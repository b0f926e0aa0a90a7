import { documentOf } from "../state/project.ts";
import { workOf } from "../state/workspace.ts";
import type { Projects } from "../store/use-projects.ts";
import { saveFile } from "../takeaway/download.ts";
import { safeName } from "../work/write-files.ts";

export function exportProject({ slot: { name }, workspace }: Projects): void {
  const text = `${JSON.stringify(documentOf({ name, ...workOf(workspace) }))}\n`;
  saveFile(`${safeName(name)}.pathloom.json`, new Blob([text], { type: "application/json" }));
}
