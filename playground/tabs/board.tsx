import type { JSX } from "preact";
import { BoardControls, OpenedBoardControls } from "../board/controls.tsx";
import {
  type Drawing,
  drawingIn,
  isSide,
  outlineOf,
  rectangle,
  withDrawing,
} from "../board/drawing.ts";
import { Painter } from "../board/painter.tsx";
import { FormContext, useFormOf } from "../form/form.ts";
import { AS_OPTIONS, type Medium } from "../form/revision.ts";
import type { Desk, DeskProps } from "../state/desk.ts";
import { type Fields, withEdits } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useMayReplace } from "../ui/may-change.ts";
import { Workbench } from "../ui/workbench.tsx";
import { type Showing, useLevel } from "../work/use-level.ts";
import { LevelView } from "./level-view.tsx";
import { OpenedCard } from "./opened-card.tsx";

/** The form of a board from a file holds the rules that it is played under. */
const AS_OPENED_RULES: Medium<Fields> = {
  read: ({ opened }) => ({ ...opened?.level, ...opened?.rules }),
  write: ({ opened }, edits) => ({
    opened: opened && { ...opened, rules: withEdits(opened.rules ?? {}, edits) },
  }),
};

/** What to paint on: the desk's own drawing, or else the outline of the board that it asks for. */
function canvasOf({ source, opened }: Desk<Fields>, { made }: Showing): Drawing {
  const own = opened ? undefined : drawingIn(source);
  if (own) return own;
  if (made?.level.format === "pathloom-board") return outlineOf(made.level);
  return rectangle(isSide(source.rows) ? source.rows : 8, isSide(source.cols) ? source.cols : 8);
}

export function BoardTab(props: DeskProps<Fields>): JSX.Element {
  const t = useTexts();
  const { desk, edit } = props;
  const mayReplace = useMayReplace(desk);
  const showing = useLevel("board", props);
  const { refusal, isBusy } = showing;
  const form = useFormOf("board", desk.opened ? AS_OPENED_RULES : AS_OPTIONS, props, showing);

  function paint(drawing: Drawing): void {
    edit(({ source }) => {
      // The first stroke is on the board's outline, which already has its scattered walls and gaps.
      const { walls: _walls, gaps: _gaps, ...unscattered } = source;
      const options = drawingIn(source) ? source : unscattered;
      return { source: withDrawing(options, drawing), opened: undefined };
    }, "stroke");
  }

  const controls = (
    <FormContext.Provider value={form}>
      {desk.opened ? (
        <OpenedCard
          opened={desk.opened}
          {...{ desk, edit, showing }}
          sourceOf={(options) => options}
        >
          <OpenedBoardControls />
        </OpenedCard>
      ) : (
        <BoardControls {...props} />
      )}
    </FormContext.Provider>
  );
  const paintButton = (
    <Button
      icon="paint"
      label={t.board.paint}
      onClick={() => mayReplace() && edit(() => ({ painting: true }))}
    />
  );
  return (
    <Workbench {...{ controls, isBusy }}>
      {desk.painting ? (
        <Painter
          drawing={canvasOf(desk, showing)}
          refusal={refusal}
          onChange={paint}
          onDone={() => edit(() => ({ painting: undefined }))}
        />
      ) : (
        <LevelView {...{ showing, desk, edit }} tools={paintButton} />
      )}
    </Workbench>
  );
}
