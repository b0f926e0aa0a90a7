import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView, PathloomBoardElement } from "../../src/elements/index.ts";
import type { BoardInput } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { useEvent } from "../ui/use-view.ts";

/** A quick stroke is followed in steps of this many pixels, so that it skips no cell. */
const STEP = 8;
const NO_ART: BoardView["tileArt"] = {};

interface CanvasProps<Work> {
  view: RefObject<PathloomBoardElement | null>;
  work: Work;
  /** How `work` looks. */
  board: BoardInput;
  tileArt?: BoardView["tileArt"];
  /** Painting a cell twice must be as painting it once. Without this, there are only presses. */
  paint?(work: Work, cell: number): Work;
  onChange(work: Work): void;
  onPress?(cell: number): void;
}

/** A board that is painted on, and not played. */
export function Canvas<Work>(props: CanvasProps<Work>): JSX.Element {
  const { view, work, board, tileArt = NO_ART, paint, onChange, onPress } = props;
  const t = useTexts();
  // A stroke keeps its own work, as pointer events may come faster than renders.
  const stroke = useRef<{ x: number; y: number; work: Work } | undefined>(undefined);

  useLayoutEffect(() => void view.current?.showLevel(board), [view, board]);

  useEvent<number>(view, "cell-pressed", (event) => {
    event.preventDefault();
    onPress?.(event.detail);
    const next = paint?.(work, event.detail) ?? work;
    if (next !== work) onChange(next);
  });

  function paintTo({ clientX, clientY }: PointerEvent): void {
    if (stroke.current === undefined || paint === undefined) return;
    const { x, y, work: last } = stroke.current;
    const steps = Math.max(1, Math.ceil(Math.hypot(clientX - x, clientY - y) / STEP));
    let next = last;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = view.current?.cellAt(x + (clientX - x) * share, y + (clientY - y) * share);
      if (typeof cell === "number") next = paint(next, cell);
    }
    stroke.current = { x: clientX, y: clientY, work: next };
    if (next !== last) onChange(next);
  }

  function begin(event: PointerEvent): void {
    // A finger scrolls a board that is larger than its frame, and paints it by taps.
    const scrolls = view.current?.hasAttribute("data-scrolls");
    if (event.button !== 0 || (scrolls && event.pointerType !== "mouse")) return;
    stroke.current = { x: event.clientX, y: event.clientY, work };
    const end = (): void => {
      stroke.current = undefined;
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { once: true });
    paintTo(event);
  }

  return (
    <pathloom-board
      ref={view}
      class="painting"
      lang={t.locale}
      autoGenerate={false}
      autoRescue={false}
      tileArt={tileArt}
      onPointerDown={begin}
      onPointerMove={paintTo}
    />
  );
}
