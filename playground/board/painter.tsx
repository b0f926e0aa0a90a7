import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PathloomBoardElement } from "../../src/elements/index.ts";
import { Choices } from "../form/inputs.tsx";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage } from "../ui/stage.tsx";
import type { Refusal } from "../work/refusal.ts";
import { Canvas } from "./canvas.tsx";
import { type Drawing, painted } from "./drawing.ts";

const BRUSHES = ["o", ".", "#"] as const;
const VALUES: Record<string, number> = { o: 1, ".": 0, "#": -1 };

type Brush = (typeof BRUSHES)[number];

interface PainterProps {
  drawing: Drawing;
  refusal: Refusal | undefined;
  onChange(drawing: Drawing): void;
  onDone(): void;
}

export function Painter({ drawing, refusal, onChange, onDone }: PainterProps): JSX.Element {
  const t = useTexts();
  const [brush, setBrush] = useState<Brush>(".");
  const marks = drawing.join("").split("") as Brush[];
  const ref = useRef<PathloomBoardElement>(null);
  const blank = useMemo(() => ({ [VALUES.o]: { text: "", label: t.board.brushes.o } }), [t]);

  const board = useMemo(() => {
    const cells = Array.from(drawing.join(""), (mark) => VALUES[mark]);
    return { rows: drawing.length, cols: drawing[0].length, cells };
  }, [drawing]);

  const tools = (
    <>
      <Choices<Brush>
        aria-label={t.board.brush}
        values={BRUSHES}
        value={brush}
        labelOf={(each) => t.board.brushes[each]}
        onChange={setBrush}
      />
      <Button
        icon="play"
        look="primary"
        label={t.board.donePainting}
        isOff={refusal !== undefined}
        onClick={onDone}
      />
    </>
  );
  const status = refusal
    ? { text: explain(t, refusal), tone: "warning" as const }
    : { text: t.board.painting(marks.filter((mark) => mark === "o").length) };
  return (
    <Stage name={t.board.paint} {...{ tools, status }}>
      <Canvas
        view={ref}
        work={drawing}
        tileArt={blank}
        paint={(work, cell) => painted(work, cell, brush)}
        {...{ board, onChange }}
      />
    </Stage>
  );
}
