import { withDrawing } from "../board/drawing.ts";
import type { FileContents } from "../work/open-file.ts";
import type { Workspace } from "./workspace.ts";

/** Puts what a file holds on the desk where it belongs, and turns to that tab. */
export function withFile(workspace: Workspace, name: string, contents: FileContents): Workspace {
  switch (contents.type) {
    case "level": {
      const tab = contents.level.format === "pathloom-map" ? "map" : "board";
      const opened = { name, level: { ...contents.level } };
      return { ...workspace, tab, [tab]: { source: workspace[tab].source, opened } };
    }
    case "shape": {
      const source = withDrawing(workspace.board.source, contents.drawing);
      return { ...workspace, tab: "board", board: { source } };
    }
    case "rules":
      return { ...workspace, tab: "map", map: { source: contents.text } };
    case "campaign":
      return { ...workspace, tab: "campaign", campaign: { source: contents.text } };
  }
}
