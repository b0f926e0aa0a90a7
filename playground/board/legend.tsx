import type { JSX } from "preact";
import type { Board } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";

/** Each joins a tile at 5,19 to another, and ends on that one's middle. */
const PATHS = [
  { turns: "H35", x: 35, y: 19 },
  { turns: "H35V5", x: 35, y: 5 },
  { turns: "V4H35V19", x: 35, y: 19 },
];

/** How tiles are joined, and what each of this board's obstacles looks like and does. */
export function BoardLegend({ board }: { board: Board }): JSX.Element {
  const t = useTexts();
  const { legend } = t.welcome;
  const hasObstacles = board.version > 1;
  const isOnBoard = {
    wall: board.cells.includes(-1),
    ice: hasObstacles && Boolean(board.frozen?.length),
    stack: hasObstacles && Boolean(board.under?.some(Boolean)),
    arrow:
      board.gravity !== "none" ||
      (hasObstacles && Boolean(board.gravityMap ?? board.gravitySequence)),
  };
  const marks = (Object.keys(isOnBoard) as (keyof typeof isOnBoard)[]).filter(
    (mark) => isOnBoard[mark],
  );
  return (
    <ul class="legend" aria-label={legend.title}>
      <li>
        {PATHS.map(({ turns, x, y }) => (
          <svg key={turns} viewBox="0 0 40 24" aria-hidden="true">
            <path d={`M5 19${turns}`} />
            <rect x="0" y="14" width="10" height="10" rx="2" />
            <rect x={x - 5} y={y - 5} width="10" height="10" rx="2" />
          </svg>
        ))}
        {board.border ? legend.pathsRoundEdge : legend.paths}
      </li>
      {marks.map((mark) => (
        <li key={mark}>
          <span class="legend-mark" data-mark={mark} />
          {legend[mark]}
        </li>
      ))}
    </ul>
  );
}
