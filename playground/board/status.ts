import type { BoardGame } from "../../src/index.ts";
import { explain } from "../texts/explain.ts";
import type { Texts } from "../texts/index.ts";
import type { Status } from "../ui/stage.tsx";
import type { Judgement } from "../work/judge.ts";

interface Situation {
  game: BoardGame;
  /** Absent until the worker has answered. */
  judged: Judgement | undefined;
  /** What the view has said of a pick or a hint. */
  said: string | null;
}

/** Names only a way out that is known to be open. */
function wayOut(t: Texts, { game, judged }: Situation): string {
  if (judged?.refused === undefined) return "";
  const { rescue, reshuffle } = judged.refused;
  if (rescue && reshuffle) return t.board.noRemedy(explain(t, reshuffle));
  const { ways } = t.board;
  const open = [game.canUndo && ways.undo, !rescue && ways.rescue, !reshuffle && ways.reshuffle];
  const list = new Intl.ListFormat(t.locale, { type: "disjunction" });
  return t.board.wayOut(list.format(open.filter((way) => way !== false)));
}

export function statusOf(t: Texts, situation: Situation): Status {
  const { game, judged, said } = situation;
  const { status } = game;
  if (status === "won") return { text: t.board.won, tone: "won" };
  if (status === "stuck" || judged?.verdict === "unsolvable") {
    const standing = status === "stuck" ? t.board.stuck : t.board.lost;
    return { text: `${standing} ${wayOut(t, situation)}`, tone: "warning" };
  }
  if (said) return { text: said };
  const { board, tiles } = game;
  const count = tiles.length + tiles.filter(({ under }) => under).length;
  return { text: board.match ? t.board.partnersLeft(count) : t.board.left(count) };
}
