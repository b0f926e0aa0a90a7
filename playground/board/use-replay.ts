import { useEffect, useState } from "preact/hooks";
import { type Board, BoardGame, type Change, type Move } from "../../src/index.ts";
import { useNotify, useReport } from "../ui/notice.tsx";
import { runJob } from "../work/pool.ts";

const MOVE_MS = 520;

interface Showing {
  game: BoardGame;
  left: readonly Move[];
  change?: Change;
}

export interface Replay {
  /** A game of its own, so that the player's is as they left it afterwards. */
  showing: Showing | undefined;
  start(): void;
  stop(): void;
}

export function useReplay(board: Board): Replay {
  const notify = useNotify();
  const report = useReport();
  const [showing, setShowing] = useState<Showing | undefined>(undefined);

  useEffect(() => {
    if (showing === undefined) return;
    const timer = setTimeout(() => {
      const [move, ...left] = showing.left;
      const result = move && showing.game.play(move.a, move.b);
      setShowing(result?.ok ? { game: showing.game, left, change: result } : undefined);
    }, MOVE_MS);
    return () => clearTimeout(timer);
  }, [showing]);

  async function start(): Promise<void> {
    const { solution } = await runJob("solve", board);
    if (solution === undefined) notify({ isError: true, text: (t) => t.board.noSolution });
    else setShowing({ game: new BoardGame(board), left: solution });
  }

  return { showing, start: () => start().catch(report), stop: () => setShowing(undefined) };
}
