import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Board, BoardGame, type Change, type Move, type SavedGame } from "../../src/index.ts";
import { type Progress, useResumed } from "../state/use-progress.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useReport } from "../ui/notice.tsx";
import { Stage, type Status } from "../ui/stage.tsx";
import { runJob } from "../work/pool.ts";
import { useJob } from "../work/use-job.ts";
import { Table } from "./table.tsx";
import { useReplay } from "./use-replay.ts";

interface BoardPlayProps {
  board: Board;
  progress: Progress;
  tools?: ComponentChildren;
}

/** What the player has done since the last change, which the next one forgets. */
interface Turn {
  saved: SavedGame;
  change?: Change;
  selected?: number;
  hint?: Move | null;
  isBlocked?: boolean;
}

export function BoardPlay({ board, progress, tools }: BoardPlayProps): JSX.Element {
  const t = useTexts();
  const report = useReport();
  const [game, setGame] = useResumed(
    progress,
    () => new BoardGame(board),
    (saved) => BoardGame.restore({ ...saved, board } as SavedGame),
  );
  const [turn, setTurn] = useState<Turn>(() => ({ saved: game.save() }));
  const latest = useRef(turn.saved);
  const judged = useJob("judge", turn.saved).current;
  const replay = useReplay(board);
  const isOff = replay.showing !== undefined;

  function show(change: Change | null, shown: BoardGame = game): void {
    latest.current = shown.save();
    const { board: _, ...steps } = latest.current;
    progress.keep(steps.history.length === 0 ? undefined : steps);
    setGame(shown);
    setTurn({ saved: latest.current, change: change ?? undefined });
  }

  function pick(cell: number): void {
    if (isOff) return;
    const { saved, change, hint, selected } = turn;
    const result = selected === undefined ? undefined : game.play(selected, cell);
    if (result?.ok) {
      show(result);
      return;
    }
    const isPickable = game.board.cells[cell] > 0 && cell !== selected;
    setTurn({
      saved,
      change,
      hint,
      selected: isPickable ? cell : undefined,
      isBlocked: result?.reason === "no-path",
    });
  }

  async function reshuffle(): Promise<void> {
    const { saved, change } = await runJob("reshuffle", turn.saved);
    // A move made meanwhile wins.
    if (latest.current === turn.saved) show(change, BoardGame.restore(saved));
  }

  function status(): Status {
    if (isOff) return { text: t.board.replaying };
    const standing = turn.change?.status ?? game.status;
    if (standing === "won") return { text: t.board.won, tone: "won" };
    if (standing === "stuck") return { text: t.board.stuck, tone: "warning" };
    if (judged?.verdict === "unsolvable") return { text: t.board.lost, tone: "warning" };
    return { text: turn.isBlocked ? t.board.noPath : t.board.left(game.tiles.length) };
  }

  const buttons = (
    <>
      <Button
        icon="hint"
        look="primary"
        label={t.board.hint}
        isOff={isOff}
        onClick={() =>
          setTurn({ ...turn, selected: undefined, hint: (judged ?? game.hint()).move })
        }
      />
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={isOff || !game.canUndo}
        onClick={() => show(game.undo())}
      />
      <Button
        icon="redo"
        label={t.play.redo}
        isOff={isOff || !game.canRedo}
        onClick={() => show(game.redo())}
      />
      <Button
        icon="reshuffle"
        label={t.board.reshuffle}
        isOff={isOff}
        onClick={() => reshuffle().catch(report)}
      />
      <Button
        icon="restart"
        label={t.play.restart}
        isOff={isOff}
        onClick={() => show(null, new BoardGame(board))}
      />
      <Button
        icon={isOff ? "stop" : "play"}
        label={isOff ? t.board.stop : t.board.replay}
        onClick={isOff ? replay.stop : replay.start}
      />
      {tools}
    </>
  );
  const { change, selected, hint } = isOff
    ? { ...replay.showing, selected: undefined, hint: null }
    : turn;
  return (
    <Stage name={t.board.name} tools={buttons} status={status()}>
      <Table
        game={replay.showing?.game ?? game}
        onPick={pick}
        {...{ board, change, selected, hint }}
      />
    </Stage>
  );
}
