import type { JSX } from "preact";
import type { Level } from "../../src/formats/index.ts";
import type { Desk, DeskProps } from "../state/desk.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { bare, type Findings } from "../work/findings.ts";
import type { Made } from "../work/level.ts";
import { BoardEditor } from "./board-editor.tsx";
import { MapEditor } from "./map-editor.tsx";

/** A map keeps its options, which are the rules that it is judged by, but no seed gives it. */
export function withEditedLevel({ opened }: Desk, level: Level): Partial<Desk> {
  const own = level.format === "pathloom-map" ? { ...level, seed: undefined } : bare(level);
  return { opened: { name: opened?.name, level: JSON.parse(JSON.stringify(own)), isEdited: true } };
}

/** What a generator promises of its level, and so need not be checked. */
function promisedOf(level: Level): Findings {
  if (level.format === "pathloom-map") return { problems: [] };
  return { verdict: level.solution ? "solvable" : "undecided", problems: [] };
}

interface LevelEditorProps extends Pick<DeskProps, "desk" | "edit"> {
  made: Made;
  /** Whether `made` is not yet the level that the desk holds. */
  isOld: boolean;
}

export function LevelEditor({ made, isOld, desk, edit }: LevelEditorProps): JSX.Element {
  const t = useTexts();
  const { opened } = desk;
  // An edit is drawn at once, while the worker is still judging it.
  const level = opened?.isEdited && !opened.rules ? (opened.level as object as Level) : made.level;
  const findings = isOld ? undefined : (made.findings ?? promisedOf(made.level));
  const props = {
    findings,
    onChange: (next: Level, gesture?: string): void =>
      edit((start) => withEditedLevel(start, next), gesture),
    done: (
      <Button
        icon="play"
        look="primary"
        label={t.edit.done}
        onClick={() => edit(() => ({ editing: undefined }))}
      />
    ),
  };
  return level.format === "pathloom-map" ? (
    <MapEditor level={level} {...props} />
  ) : (
    <BoardEditor level={level} {...props} />
  );
}
