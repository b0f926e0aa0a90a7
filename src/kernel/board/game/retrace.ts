/** Takes the steps of a saved game again, trusting none of them. */
import { type Phrase, Refusal, say } from "../../core/refusal.ts";
import { sortInts } from "../../prelude/lists.ts";
import { replay } from "../rules/referee.ts";
import { refuseEdit } from "./edit.ts";
import { damagedGame } from "./save.ts";
import { areSameCells, canHold, occupiedSlots } from "./slots.ts";
import { isEdit, isMove, judgeStep } from "./steps.ts";
import type { Table } from "./table.ts";
import type { Timeline } from "./timeline.ts";
import type { SavedGame, SavedStep } from "./types.ts";

/** Takes the steps of a save on a timeline that has had none, unless one cannot be taken. */
export function retrace(timeline: Timeline, saved: SavedGame): Refusal | undefined {
  for (const step of saved.history) {
    const index = timeline.taken();
    const cause = takeJudged(timeline, step);
    if (cause !== undefined) {
      return damagedGame(["history", `${index}`], say("not-replayable", { cause }));
    }
  }
  for (let left = saved.undone; left > 0; left--) timeline.retreat();
  timeline.nextId = Math.max(timeline.nextId, saved.nextId ?? 0);
  if (areSameCells(timeline.table.position.grid().cells, saved.cells)) return undefined;
  return damagedGame(["cells"], say("other-outcome", {}));
}

/** Takes a step, and says why not if it cannot be taken or its solution fails. */
function takeJudged(timeline: Timeline, step: SavedStep): Phrase | undefined {
  const fault = stepFault(timeline, step);
  if (fault !== undefined) return fault;
  timeline.append(step);
  timeline.advance();
  const { position, solution } = timeline.table;
  // A table keeps a solution only if it wins.
  if (isMove(step) || step.solution === undefined || solution.length > 0) return undefined;
  return replay(position, step.solution).fault;
}

function stepFault(timeline: Timeline, step: SavedStep): Phrase | undefined {
  if (isMove(step)) return moveFault(timeline.table, step);
  return isEdit(step) ? editFault(timeline, step) : rearrangementFault(timeline.table, step);
}

function editFault(timeline: Timeline, step: SavedStep): Phrase | undefined {
  let least = timeline.nextId;
  for (const tile of step.added ?? []) {
    if (tile.id < least) return say("old-id", { id: tile.id });
    least = tile.id + 1;
  }
  const grid = timeline.table.position.grid();
  const refusal = refuseEdit(grid, step);
  return refusal === undefined ? undefined : refusal.phrase;
}

function moveFault(table: Table, step: SavedStep): Phrase | undefined {
  if (step.cells.length !== 2) return say("not-two-cells", {});
  const pair = judgeStep(table.position, step.action, step.cells[0], step.cells[1]);
  if (pair instanceof Refusal) return pair.phrase;
  return undefined;
}

function rearrangementFault(table: Table, step: SavedStep): Phrase | undefined {
  const grid = table.position.grid();
  const filled = step.cells.slice();
  sortInts(filled);
  if (step.action === "reshuffle" && !areSameCells(filled, occupiedSlots(grid))) {
    return say("other-cells", {});
  }
  if (step.action === "rescue") {
    const isWhole = filled.length === table.position.roster.size;
    if (!isWhole || !canHold(grid, filled, step.frozen ?? [])) return say("misplaced-tiles", {});
  }
  return undefined;
}
