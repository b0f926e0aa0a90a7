import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Board, BoardGame, type Change, type SavedGame } from "../../src/index.ts";
import type { Fields } from "../state/fields.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { useReport } from "../ui/notice.tsx";
import { Stage } from "../ui/stage.tsx";
import { type Rules, type Saving, usePlay } from "../ui/use-play.ts";
import type { Remedy } from "../work/judge.ts";
import { runJob } from "../work/pool.ts";
import { NextGravity } from "./gravity.tsx";
import { useTileLooks } from "./looks.ts";
import { type Mistake, statusOf } from "./status.ts";
import { Table } from "./table.tsx";
import { useAdvice } from "./use-advice.ts";
import { useReplay } from "./use-replay.ts";

interface BoardPlayProps {
  board: Board;
  saving: Saving;
  mark: ComponentChildren;
  tools?: ComponentChildren;
}

/** What is shown of one position, and forgotten at the next. */
interface Turn {
  /** The position. */
  save: Fields | undefined;
  change?: Change | null;
  selected?: number;
  /** Another object each time that a hint is asked for. */
  asked?: object;
  mistake?: Mistake;
}

function stepsOf({ board: _, ...steps }: SavedGame): Fields | undefined {
  return steps.history.length > 0 ? steps : undefined;
}

const GAMES: Rules<Board, BoardGame> = {
  begin: (board) => new BoardGame(board),
  resume: (board, save) => BoardGame.restore({ ...save, board } as SavedGame),
  save: (game) => stepsOf(game.save()),
};

export function BoardPlay({ board, saving, mark, tools }: BoardPlayProps): JSX.Element {
  const t = useTexts();
  const report = useReport();
  const lookOf = useTileLooks(board);
  const { play: game, act } = usePlay(GAMES, board, saving);
  const [lastTurn, setTurn] = useState<Turn>({ save: saving.save });
  const turn = lastTurn.save === saving.save ? lastTurn : { save: saving.save };
  // Work on a position is cancelled as soon as the position is left.
  const { saved, work } = useMemo(
    () => ({ saved: game.save(), work: new AbortController() }),
    [game],
  );
  useLayoutEffect(() => () => work.abort(), [work]);
  const advice = useAdvice(game, saved, turn.asked);
  const move = advice.hint?.move;
  // A copy, so that asking again scrolls to it again.
  const hinted = useMemo(() => turn.asked && move && { ...move }, [move, turn.asked]);
  const replay = useReplay(board);
  const isOff = replay.showing !== undefined;

  function step(action: (game: BoardGame) => Change | null): void {
    const { result: change, save } = act(action);
    setTurn({ save, change });
  }

  function pick(cell: number): void {
    if (isOff) return;
    const { selected } = turn;
    const tile = game.tiles.find((each) => each.cell === cell);
    if (tile?.frozen) {
      setTurn({ ...turn, mistake: "frozen" });
      return;
    }
    const played = selected === undefined ? undefined : act((copy) => copy.play(selected, cell));
    if (played?.result.ok) {
      setTurn({ save: played.save, change: played.result });
      return;
    }
    const isPickable = tile !== undefined && cell !== selected;
    const isBlocked = played?.result.ok === false && played.result.reason === "no-path";
    const mistake = isBlocked ? "no-path" : undefined;
    setTurn({ ...turn, selected: isPickable ? cell : undefined, mistake });
  }

  function hint(): void {
    setTurn({ save: turn.save, change: turn.change, asked: {} });
  }

  async function mend(remedy: Remedy): Promise<void> {
    const mended = await runJob("mend", { saved, remedy }, { signal: work.signal });
    const save = stepsOf(mended.saved);
    saving.keep(save);
    setTurn({ save, change: mended.change });
  }

  const refused = advice.judged?.refused;
  // A lost position has no hint worth giving, so the same button offers the way out.
  const help =
    refused && !refused.rescue
      ? {
          icon: "rescue" as const,
          label: t.board.rescue,
          onClick: () => mend("rescue").catch(report),
        }
      : { icon: "hint" as const, label: t.board.hint, onClick: hint };
  const shown: Omit<Turn, "save"> & { game: BoardGame } = replay.showing ?? { ...turn, game };
  const hasSequence = board.version === 2 && board.gravitySequence !== undefined;
  const buttons = (
    <>
      <Button {...help} look="primary" isOff={isOff} />
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={isOff || !game.canUndo}
        onClick={() => step((copy) => copy.undo())}
      />
      <Button
        icon="redo"
        label={t.play.redo}
        isOff={isOff || !game.canRedo}
        onClick={() => step((copy) => copy.redo())}
      />
      <Button
        icon="reshuffle"
        label={t.board.reshuffle}
        isOff={isOff}
        onClick={() => mend("reshuffle").catch(report)}
      />
      <Button
        icon="restart"
        label={t.play.restart}
        isOff={isOff || saving.save === undefined}
        onClick={() => saving.keep(undefined)}
      />
      <Button
        icon={isOff ? "stop" : "play"}
        label={isOff ? t.board.stop : t.board.replay}
        onClick={isOff ? replay.stop : replay.start}
      />
      {tools}
      {hasSequence && <NextGravity gravity={shown.game.board.gravity} />}
    </>
  );
  const status = isOff ? { text: t.board.replaying } : statusOf(t, lookOf, { ...shown, ...advice });
  return (
    <Stage name={t.board.name} tools={buttons} {...{ mark, status }}>
      <Table
        {...{ board, lookOf }}
        game={shown.game}
        change={shown.change ?? undefined}
        selected={shown.selected}
        hint={isOff ? undefined : hinted}
        onPick={pick}
      />
    </Stage>
  );
}
