import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PathloomBoardElement } from "../../src/elements/index.ts";
import { Choices } from "../form/inputs.tsx";
import { explain } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage } from "../ui/stage.tsx";
import { useEvent } from "../ui/use-view.ts";
import type { Refusal } from "../work/refusal.ts";
import { type Drawing, painted } from "./drawing.ts";

const BRUSHES = ["o", ".", "#"] as const;
const VALUES: Record<string, number> = { o: 1, ".": 0, "#": -1 };
/** A quick stroke is followed in steps of this many pixels, so that it skips no cell. */
const STEP = 8;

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
  // A stroke keeps its own drawing, as pointer events may come faster than renders.
  const stroke = useRef<{ x: number; y: number; drawing: Drawing } | undefined>(undefined);
  const marks = drawing.join("").split("") as Brush[];
  const ref = useRef<PathloomBoardElement>(null);
  const blank = useMemo(() => ({ [VALUES.o]: { text: "", label: t.board.brushes.o } }), [t]);

  useLayoutEffect(() => {
    const cells = Array.from(drawing.join(""), (mark) => VALUES[mark]);
    ref.current?.showLevel({ rows: drawing.length, cols: drawing[0].length, cells });
  }, [drawing]);

  useEvent<number>(ref, "cell-pressed", (event) => {
    event.preventDefault();
    onChange(painted(drawing, event.detail, brush));
  });

  function paintTo({ clientX, clientY }: PointerEvent): void {
    if (stroke.current === undefined) return;
    const { x, y } = stroke.current;
    const steps = Math.max(1, Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP));
    let next = stroke.current.drawing;
    for (let step = 1; step <= steps; step++) {
      const cell = ref.current?.cellAt(
        x + ((clientX - x) * step) / steps,
        y + ((clientY - y) * step) / steps,
      );
      if (typeof cell === "number") next = painted(next, cell, brush);
    }
    stroke.current = { x: clientX, y: clientY, drawing: next };
    if (next.join() !== drawing.join()) onChange(next);
  }

  function begin(event: PointerEvent): void {
    // A finger scrolls a painting that is larger than its frame, and paints it by taps.
    const scrolls = ref.current?.hasAttribute("data-scrolls");
    if (event.button !== 0 || (scrolls && event.pointerType !== "mouse")) return;
    stroke.current = { x: event.clientX, y: event.clientY, drawing };
    const end = (): void => {
      stroke.current = undefined;
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { once: true });
    paintTo(event);
  }

  const tools = (
    <>
      <Choices<Brush>
        aria-label={t.board.brush}
        values={BRUSHES}
        value={brush}
        labelOf={(each) => t.board.brushes[each]}
        onChange={setBrush}
      />
      <Button icon="play" look="primary" label={t.board.donePainting} onClick={onDone} />
    </>
  );
  const status = refusal
    ? { text: explain(t, refusal), tone: "warning" as const }
    : { text: t.board.painting(marks.filter((mark) => mark === "o").length) };
  return (
    <Stage name={t.board.paint} {...{ tools, status }}>
      <pathloom-board
        ref={ref}
        class="painting"
        lang={t.locale}
        autoGenerate={false}
        autoRescue={false}
        tileArt={blank}
        onPointerDown={begin}
        onPointerMove={paintTo}
      />
    </Stage>
  );
}
