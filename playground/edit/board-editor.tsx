import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PathloomBoardElement } from "../../src/elements/index.ts";
import { type Style, tileStyle } from "../../src/formats/index.ts";
import type { Board } from "../../src/index.ts";
import { Canvas } from "../board/canvas.tsx";
import { Choices } from "../form/inputs.tsx";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { colorsOf, Emblem } from "../ui/emblem.tsx";
import { Explanation } from "../ui/explanation.tsx";
import { useNotify } from "../ui/notice.tsx";
import { Stage } from "../ui/stage.tsx";
import { useJob } from "../work/use-job.ts";
import {
  ARROWS,
  type Arrow,
  isDrawable,
  kindsFor,
  swapped,
  withArrow,
  withContents,
} from "./board-edits.ts";
import type { EditorProps } from "./props.ts";
import { verdictOf } from "./verdict.ts";

interface Ink {
  kind: number;
  arrow: Arrow;
}

type Paint = (board: Board, cell: number, ink: Ink) => Board;

const TOOLS = {
  swap: undefined,
  tile: (board, cell, { kind }) => withContents(board, cell, { value: kind }),
  erase: (board, cell) => withContents(board, cell, { value: 0 }),
  wall: (board, cell) => withContents(board, cell, { value: -1 }),
  ice: (board, cell) => withContents(board, cell, { isFrozen: true }),
  stack: (board, cell, { kind }) => withContents(board, cell, { under: kind }),
  plain: (board, cell) => withContents(board, cell, { isFrozen: false, under: 0 }),
  arrow: (board, cell, { arrow }) => withArrow(board, cell, arrow),
} satisfies Record<string, Paint | undefined>;

type Tool = keyof typeof TOOLS;

function Swatch({ look }: { look: Style }): JSX.Element {
  return (
    <span class="swatch" style={colorsOf(look)} aria-hidden="true">
      {look.text ? look.label : <Emblem look={look} />}
    </span>
  );
}

export function BoardEditor({
  level: board,
  findings,
  onChange,
  done,
}: EditorProps<Board>): JSX.Element {
  const t = useTexts();
  const notify = useNotify();
  const view = useRef<PathloomBoardElement>(null);
  const [tool, setTool] = useState<Tool>("swap");
  const [ink, setInk] = useState<Ink>({ kind: kindsFor(board)[0], arrow: "v" });
  // Both belong to the board that they were begun on, and lapse with it.
  const [lifted, setLifted] = useState<{ board: Board; cell: number } | undefined>(undefined);
  const [mending, setMending] = useState<Board | undefined>(undefined);
  const mended = useJob("mend", mending === board ? board : undefined);
  const kinds = useMemo(
    () => Array.from(new Set([...kindsFor(board), ink.kind])),
    [board, ink.kind],
  );
  const lookOf = (kind: number): Style => tileStyle(kind, board.names, board.match, t.language);
  const paint: Paint | undefined = TOOLS[tool];

  useLayoutEffect(() => {
    const { current } = mended;
    if (current === undefined) return;
    setMending(undefined);
    onChange(current.board);
    notify({ text: (t) => t.edit.mended(current.changes) });
  }, [mended.current]);

  function swap(cell: number): void {
    if (lifted?.board !== board) {
      setLifted({ board, cell });
      view.current?.pick(cell);
      return;
    }
    drop();
    const next = swapped(board, lifted.cell, cell);
    if (next !== board) onChange(next);
  }

  function drop(): void {
    setLifted(undefined);
    view.current?.showLevel(board);
  }

  const tools = (
    <>
      <Choices<Tool>
        aria-label={t.edit.tool}
        values={Object.keys(TOOLS) as Tool[]}
        value={tool}
        labelOf={(each) => t.edit.boardTools[each][0]}
        onChange={(next) => {
          drop();
          setTool(next);
        }}
      />
      <Button
        icon="rescue"
        label={t.edit.mend}
        isOff={mended.isBusy || findings === undefined || findings.verdict === "solvable"}
        onClick={() => setMending(board)}
      />
      {done}
    </>
  );
  const status = mended.isBusy ? { text: t.working } : verdictOf(t, findings);
  return (
    <Stage name={t.edit.name} {...{ tools, status }}>
      <p class="note">{t.edit.boardTools[tool][1]}</p>
      {tool === "arrow" && !isDrawable(board) && <p class="note">{t.edit.firstSlideOnly}</p>}
      <div class="palette">
        {(tool === "tile" || tool === "stack") && (
          <Choices<number>
            aria-label={t.edit.picture}
            values={kinds}
            value={ink.kind}
            labelOf={(kind) => lookOf(kind).label}
            pictureOf={(kind) => <Swatch look={lookOf(kind)} />}
            onChange={(kind) => setInk({ ...ink, kind })}
          />
        )}
        {tool === "arrow" && (
          <Choices<Arrow>
            aria-label={t.edit.boardTools.arrow[0]}
            values={ARROWS}
            value={ink.arrow}
            labelOf={(arrow) => t.edit.arrows[arrow]}
            onChange={(arrow) => setInk({ ...ink, arrow })}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys are pressed on the board's own buttons. */}
      <div onKeyDown={({ key }) => key === "Escape" && drop()}>
        <Canvas
          {...{ view, board }}
          work={board}
          paint={paint && ((work, cell) => paint(work, cell, ink))}
          onPress={paint ? undefined : swap}
          onChange={(next) => onChange(next, "stroke")}
        />
      </div>
      {mended.refusal && !mended.isBusy && <Explanation refusal={mended.refusal} />}
    </Stage>
  );
}
