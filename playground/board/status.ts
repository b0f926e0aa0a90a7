import type { BoardGame } from "../../src/index.ts";
import { explain } from "../texts/explain.ts";
import type { Texts } from "../texts/index.ts";
import type { Status } from "../ui/stage.tsx";
import { isPartnered, type TileLooks } from "./looks.ts";
import type { Advice } from "./use-advice.ts";

/** A pick that needs a word, as the player may not see why it did nothing. */
export type Mistake = "no-path" | "frozen";

interface Situation extends Advice {
  game: BoardGame;
  mistake?: Mistake;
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

export function statusOf(t: Texts, lookOf: TileLooks, situation: Situation): Status {
  const { game, judged, hint, isSearching, mistake } = situation;
  const { status } = game;
  if (status === "won") return { text: t.board.won, tone: "won" };
  if (status === "stuck" || judged?.verdict === "unsolvable") {
    const standing = status === "stuck" ? t.board.stuck : t.board.lost;
    return { text: `${standing} ${wayOut(t, situation)}`, tone: "warning" };
  }
  if (mistake) return { text: t.board.mistakes[mistake] };
  const { board, tiles } = game;
  if (!hint?.move) {
    const count = tiles.length + tiles.filter(({ under }) => under).length;
    return { text: isPartnered(board) ? t.board.partnersLeft(count) : t.board.left(count) };
  }
  const { cells, cols } = board;
  const tell = (cell: number): string =>
    t.board.cell(lookOf(cells[cell]).label, Math.floor(cell / cols) + 1, (cell % cols) + 1);
  const text = t.board.hinted(tell(hint.move.a), tell(hint.move.b));
  if (hint.verdict !== "undecided") return { text };
  return { text: `${text} ${isSearching ? t.board.searching : t.board.unproven}` };
}
