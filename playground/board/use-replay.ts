import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PathloomBoardElement } from "../../src/elements/index.ts";
import type { Board, Move } from "../../src/index.ts";
import { useNotify, useReport } from "../ui/notice.tsx";
import { runJob } from "../work/pool.ts";

const MOVE_MS = 520;

export interface Replay {
  /** Whether the view is playing the solution, in a game that is not the player's. */
  isOn: boolean;
  start(): void;
  stop(): void;
}

export function useReplay(ref: RefObject<PathloomBoardElement | null>, board: Board): Replay {
  const notify = useNotify();
  const report = useReport();
  const [moves, setMoves] = useState<readonly Move[] | undefined>(undefined);

  useLayoutEffect(() => {
    const view = ref.current;
    if (moves === undefined || view === null) return;
    view.showLevel(board);
    const left = [...moves];
    const timer = setInterval(() => {
      const move = left.shift();
      if (!move || !view.game?.play(move.a, move.b).ok) setMoves(undefined);
    }, MOVE_MS);
    return () => clearInterval(timer);
  }, [ref, board, moves]);

  async function start(): Promise<void> {
    const { solution } = await runJob("solve", board);
    if (solution === undefined) notify({ isError: true, text: (t) => t.board.noSolution });
    setMoves(solution);
  }

  return {
    isOn: moves !== undefined,
    start: () => start().catch(report),
    stop: () => setMoves(undefined),
  };
}
