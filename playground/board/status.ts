import type { BoardGame, Move } from "../../src/index.ts";
import { explain } from "../texts/explain.ts";
import type { Texts } from "../texts/index.ts";
import type { Status } from "../ui/stage.tsx";
import type { Judgement } from "../work/judge.ts";
import type { TileLooks } from "./looks.ts";

interface Situation {
  game: BoardGame;
  /** Absent until the worker has answered. */
  judged: Judgement | undefined;
  hint?: Move | null;
  isBlocked?: boolean;
}

/** Names only a way out that is known to be open. */
function wayOut(t: Texts, { game, judged }: Situation): string {
  if (judged === undefined) return "";
  if (judged.noReshuffle) return t.board.noReshuffle(explain(t, judged.noReshuffle));
  return game.canUndo ? t.board.undoOrReshuffle : t.board.onlyReshuffle;
}

export function statusOf(t: Texts, lookOf: TileLooks, situation: Situation): Status {
  const { game, judged, hint, isBlocked } = situation;
  const { status } = game;
  if (status === "won") return { text: t.board.won, tone: "won" };
  if (status === "stuck" || judged?.verdict === "unsolvable") {
    const standing = status === "stuck" ? t.board.stuck : t.board.lost;
    return { text: `${standing} ${wayOut(t, situation)}`, tone: "warning" };
  }
  if (isBlocked) return { text: t.board.noPath };
  if (!hint) return { text: t.board.left(game.tiles.length) };
  const { cells, cols } = game.board;
  const tell = (cell: number): string =>
    t.board.cell(lookOf(cells[cell]).label, Math.floor(cell / cols) + 1, (cell % cols) + 1);
  return { text: t.board.hinted(tell(hint.a), tell(hint.b)) };
}
