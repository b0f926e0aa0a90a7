import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PathloomBoardElement } from "../../src/elements/index.ts";
import { type Board, BoardGame, type SavedGame } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { Button } from "../ui/button.tsx";
import { Stage } from "../ui/stage.tsx";
import { type Keeping, type Saving, useEvent, useView } from "../ui/use-view.ts";
import { useJob } from "../work/use-job.ts";
import { NextGravity } from "./gravity.tsx";
import { BoardLegend } from "./legend.tsx";
import { statusOf } from "./status.ts";
import { useReplay } from "./use-replay.ts";

interface BoardPlayProps {
  board: Board;
  saving: Saving;
  mark: ComponentChildren;
  tools?: ComponentChildren;
  /** A rescue before any move mends the level itself, and not only this game of it. */
  onMend(board: Board): void;
}

const GAMES: Keeping<Board, SavedGame> = {
  stepsOf: ({ board: _, ...steps }) => (steps.history.length > 0 ? steps : undefined),
  savedOf: (board, steps) => ({ ...steps, board }) as SavedGame,
};

export function BoardPlay({ board, saving, mark, tools, onMend }: BoardPlayProps): JSX.Element {
  const t = useTexts();
  const ref = useRef<PathloomBoardElement>(null);
  // The view's own word on a pick or a hint. After a step, the page has more to say than it has.
  const [said, setSaid] = useState<string | null>(null);
  useEvent<string | null>(ref, "announced", ({ detail }) => setSaid(detail));
  useEvent(ref, "changed", () => setSaid(null));
  const replay = useReplay(ref, board);
  const isOff = replay.isOn;
  const saved = useView(ref, GAMES, board, isOff ? undefined : saving);
  const judged = useJob("judge", isOff ? undefined : saved).current;
  const view = ref.current;
  const game = view?.game;

  function rescue(): void {
    if (game?.canUndo) {
      game.rescue();
      return;
    }
    const copy = new BoardGame(board);
    copy.rescue();
    adopt(copy);
  }

  function adopt({ board: { cells, under, frozen } }: BoardGame): void {
    onMend({ ...board, cells, under, frozen });
  }

  const steps = isOff ? [] : (saved?.history ?? []);
  const rearranged = steps.filter(({ action }) => action === "reshuffle" || action === "rescue");

  const refused = judged?.refused;
  // A lost position has no hint worth giving, so the same button offers the way out.
  const help =
    refused && !refused.rescue
      ? { icon: "rescue" as const, label: t.board.rescue, onClick: rescue }
      : { icon: "hint" as const, label: t.board.hint, onClick: () => view?.hint() };
  const buttons = (
    <>
      <Button {...help} look="primary" isOff={isOff} />
      <Button
        icon="undo"
        label={t.play.undo}
        isOff={isOff || !game?.canUndo}
        onClick={() => view?.undo()}
      />
      <Button
        icon="redo"
        label={t.play.redo}
        isOff={isOff || !game?.canRedo}
        onClick={() => game?.redo()}
      />
      <Button
        icon="reshuffle"
        label={t.board.reshuffle}
        isOff={isOff}
        onClick={() => view?.shuffle()}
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
      {game && view.level?.gravitySequence && <NextGravity gravity={game.board.gravity} />}
    </>
  );
  const status =
    game && !isOff ? statusOf(t, { game, judged, said }) : { text: isOff ? t.board.replaying : "" };
  return (
    <Stage
      legend={<BoardLegend board={board} />}
      name={t.board.name}
      tools={buttons}
      {...{ mark, status }}
    >
      <pathloom-board
        ref={ref}
        lang={t.locale}
        autoGenerate={false}
        autoRescue={false}
        inert={isOff}
      />
      {game && rearranged.length > 0 && (
        <div class="buttons">
          <p class="note">{t.board.onlyThisGame}</p>
          {rearranged.length === steps.length && (
            <Button label={t.board.keepDeal} onClick={() => adopt(game)} />
          )}
        </div>
      )}
    </Stage>
  );
}
