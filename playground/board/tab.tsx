import type { JSX } from "preact";
import { FormContext, useFormOf, withEdits } from "../form/form.ts";
import { LevelView } from "../level-view.tsx";
import type { DeskProps } from "../state/use-workspace.ts";
import type { Fields } from "../state/workspace.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Workbench } from "../ui/workbench.tsx";
import { useLevel } from "../work/use-level.ts";
import { BoardControls } from "./controls.tsx";
import { drawingIn, outlineOf, withDrawing } from "./drawing.ts";
import { Painter } from "./painter.tsx";

export function BoardTab({ desk, edit, replace, patch }: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const { source } = desk;
  const job = useLevel(desk, { type: "board", options: source });
  const drawing = drawingIn(source);
  const form = useFormOf(
    "board",
    source,
    (edits) => {
      const next = withEdits(source, edits);
      // Choosing a built-in shape throws a painted one away.
      (drawing && !drawingIn(next) ? replace : edit)(next);
    },
    job.refusal,
  );
  const level = job.last?.level;
  const canvas =
    desk.painting &&
    ((desk.opened ? undefined : drawing) ??
      (level?.format === "pathloom-board" && outlineOf(level)));
  const controls = (
    <FormContext.Provider value={form}>
      <BoardControls drawing={drawing} />
    </FormContext.Provider>
  );
  return (
    <Workbench controls={controls} isBusy={job.isBusy}>
      {canvas ? (
        <Painter
          drawing={canvas}
          refusal={job.refusal}
          onChange={(next) => edit(withDrawing(source, next))}
          onDone={() => patch({ painting: undefined })}
        />
      ) : (
        <LevelView
          {...{ job, desk, patch }}
          explains={!form.showsRefusal}
          tools={
            <Button icon="paint" label={t.board.paint} onClick={() => patch({ painting: true })} />
          }
        />
      )}
    </Workbench>
  );
}
