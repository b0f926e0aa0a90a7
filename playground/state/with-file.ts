import { withDrawing } from "../board/drawing.ts";
import type { FileContents } from "../work/open-file.ts";
import type { Session } from "./session.ts";

/** Puts what a file holds on the desk where it belongs, and turns to that tab. */
export function withFile(session: Session, name: string, contents: FileContents): Session {
  switch (contents.type) {
    case "level": {
      const tab = contents.level.format === "pathloom-map" ? "map" : "board";
      const opened = { name, level: { ...contents.level } };
      return { ...session, tab, [tab]: { source: session[tab].source, opened } };
    }
    case "shape": {
      const source = withDrawing(session.board.source, contents.drawing);
      return { ...session, tab: "board", board: { source } };
    }
    case "rules":
      return { ...session, tab: "map", map: { source: contents.text } };
    case "campaign":
      return { ...session, tab: "campaign", campaign: { source: contents.text } };
  }
}
