import { newRun, Run, restoreRun, saveRun } from "../../kernel/map/index.ts";
import type { RouteMap as KernelMap } from "../../kernel/map/records.ts";
import { withPhrase } from "../voice.ts";
import type {
  MapNode,
  RouteMap,
  SavedRun,
  VisitOptions,
  VisitRefusal,
  VisitResult,
} from "./types.ts";
import { voice } from "./voice.ts";

/**
 * One player's way up a map: the object that a game's UI drives.
 *
 * @example
 * const run = new MapRun(generateMap());
 * while (!run.finished) run.visit(run.choices()[0].id);
 */
export class MapRun {
  /** The map that was given. The nodes that the run returns are its own, not copies. */
  readonly map: RouteMap;
  private readonly run: Run;

  constructor(map: RouteMap) {
    // `restore` passes a run that is already under way.
    if (!(map instanceof Run)) voice.answer(newRun(map));
    // Not on the checked copy, so that a room or link which the game changes later is followed.
    this.run = map instanceof Run ? map : new Run(map as KernelMap);
    this.map = this.run.map as RouteMap;
  }

  /** Continues a run from what `save` returned. A damaged save is refused as `invalid-input`. */
  static restore(saved: SavedRun): MapRun {
    const run = voice.answer(restoreRun(saved));
    run.map = voice.answer(saveRun(run, saved.map)).map as KernelMap;
    return new MapRun(run as unknown as RouteMap);
  }

  /** The node that the player is on, or null before the first visit. */
  get current(): MapNode | null {
    const id = this.run.current();
    return id < 0 ? null : this.map.nodes[id];
  }

  /** The nodes visited so far, in order. */
  get visited(): MapNode[] {
    return this.nodes(this.run.visited());
  }

  /** Whether there is nowhere left to go. */
  get finished(): boolean {
    return this.run.finished();
  }

  /** The nodes that may be visited next: at first, those of floor 0. */
  choices(): MapNode[] {
    return this.nodes(this.run.choices());
  }

  /**
   * Moves to one of the `choices`, or with `fly` to any node of the next floor. Any other id changes
   * nothing, and the result says why.
   */
  visit(id: number, options?: VisitOptions): VisitResult {
    // `ids.forEach(run.visit, run)` passes an index here.
    const given = typeof options === "number" ? undefined : options;
    const { reason, phrase } = voice.answer(this.run.visit(id, given));
    if (phrase === undefined) return { ok: true, node: this.map.nodes[id] };
    const message = voice.word(phrase);
    return withPhrase({ ok: false, reason: reason as VisitRefusal, message }, phrase);
  }

  /** Every node that can still be visited without flying, in order of id. */
  reachable(): MapNode[] {
    return this.nodes(this.run.reachable());
  }

  /**
   * The nodes to show under fog: every floor up to `floorsAhead` above the current one, reachable or
   * not. Before the first visit, floor 0 is one floor ahead.
   */
  visible(floorsAhead: number): MapNode[] {
    const ahead = floorsAhead === Infinity ? Number.MAX_SAFE_INTEGER : floorsAhead;
    return this.nodes(voice.answer(this.run.visible(ahead)));
  }

  /** Takes back the last visit. Returns false if there was none. */
  undo(): boolean {
    return this.run.undo();
  }

  /**
   * The run as plain JSON, with a copy of the map as it now stands and every field that the game has
   * added. A value that JSON cannot hold is refused by its path.
   */
  save(): SavedRun {
    return voice.answer(saveRun(this.run, this.map)) as unknown as SavedRun;
  }

  private nodes(ids: readonly number[]): MapNode[] {
    return ids.map((id) => this.map.nodes[id]);
  }
}
