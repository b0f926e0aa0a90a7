/**
 * Gives each node of a room its variant. Under `variantGap`, two of its nodes are rivals if links
 * lead from one to the other within the gap, and rivals must differ: it is the colouring of a graph.
 * For a unique variant, every node is a rival.
 *
 * A sweep draws each node's variant again, by weight, among those that fewest of its rivals hold.
 * That mends clashes and makes none, so it also shuffles a colouring that is already sound.
 */
import { indexes } from "../../core/order.ts";
import { Random } from "../../core/random.ts";
import { gaveUp, type Problem, type Refusal } from "../../core/refusal.ts";
import { ints } from "../../prelude/lists.ts";
import { type float, type int, MOST_INT } from "../../prelude/numbers.ts";
import type { Graph, Neighbours } from "../graph.ts";
import type { Filling } from "../rooms/filling.ts";
import type { Room } from "../rooms/rulebook.ts";
import { checkVariants } from "../rooms/rules/variants.ts";
import type { Variant } from "../rooms/variant.ts";

export const NO_VARIANT: int = -1;
/** How a colouring begins: by weight, with a variant for each floor in turn, or first come. */
const OPENINGS: readonly string[] = ["weight", "rotation", "first"];
const ROUNDS: int = 20;
const MENDING_SWEEPS: int = 4;
const SHUFFLING_SWEEPS: int = 3;
/** Caps the nodes looked at, which only a long gap on a large map comes near. */
const MOST_WORK: int = 100_000_000;

/** Each node's variant or "", all past the exact check; or no list, if no room has variants. */
export function chooseVariants(filling: Filling, seed: string): string[] | Refusal {
  const held: string[] = [];
  const varied = filling.book.roomsWithVariants();
  if (varied.length === 0) return held;
  for (let node = 0; node < filling.rooms.length; node++) held.push("");
  for (const room of varied) {
    // A stream for each room, so that one's variants leave another's alone.
    const colouring = new Colouring(filling, room, new Random(seed, `variants/${room.name}`));
    if (!colouring.find()) return refuseGap(room);
    colouring.writeTo(held);
  }
  const problems: Problem[] = [];
  checkVariants(filling, held, problems);
  if (problems.length > 0) return gaveUp("no-map-found", { fields: [["rooms"]] }, [["rooms"]]);
  return held;
}

/** The first variant with so many clashes. One that is unique is kept for when no other will do. */
export function firstVariant(
  variants: readonly Variant[],
  clashes: readonly int[],
  count: int,
): int {
  for (let variant = 0; variant < variants.length; variant++) {
    if (clashes[variant] === count && !variants[variant].isUnique) return variant;
  }
  return clashes.indexOf(count);
}

function refuseGap(room: Room): Refusal {
  const variants = room.field("variants");
  if (room.variantGap === 0) return gaveUp("no-uniques-found", { variants }, [variants]);
  const fields = [room.field("variantGap"), variants];
  return gaveUp("no-variants-found", { gap: fields[0], variants }, fields);
}

class Colouring {
  private readonly graph: Graph;
  private readonly down: Neighbours;
  private readonly room: Room;
  private readonly random: Random;
  /** The room's nodes, from the bottom up. */
  private readonly nodes: int[] = [];
  /** For each node of the map: its floor, and the index of its variant or `NO_VARIANT`. */
  private readonly floors: int[];
  private readonly chosen: int[];
  /** For each variant, how many rivals of the node in hand hold it. */
  private readonly clashes: int[];
  /** For each variant, how many nodes hold it. */
  private readonly uses: int[];
  /** The order in which `nodes` draw by weight. */
  private readonly order: int[];
  private work: int = 0;

  constructor(filling: Filling, room: Room, random: Random) {
    const { graph, rooms } = filling;
    this.graph = graph;
    this.down = graph.up.reversed(rooms.length);
    this.room = room;
    this.random = random;
    const index = filling.names.indexOf(room.name);
    for (let node = 0; node < rooms.length; node++) {
      if (rooms[node] === index) this.nodes.push(node);
    }
    this.floors = graph.listFloors();
    this.chosen = ints(rooms.length, NO_VARIANT);
    this.clashes = ints(room.variants.length, 0);
    this.uses = ints(room.variants.length, 0);
    this.order = indexes(this.nodes.length);
    let hasUnique = false;
    for (const variant of room.variants) hasUnique = hasUnique || variant.isUnique;
    // From the bottom up, the lowest floors would take every unique variant.
    if (hasUnique) random.shuffle(this.order);
  }

  find(): boolean {
    for (let round = 0; round < ROUNDS; round++) {
      for (const opening of OPENINGS) {
        this.chosen.fill(NO_VARIANT);
        this.uses.fill(0);
        let isSound = this.sweep(opening);
        for (let sweep = 0; !isSound && sweep < MENDING_SWEEPS; sweep++) {
          isSound = this.sweep("weight");
        }
        if (!isSound) continue;
        for (let sweep = 0; opening !== "weight" && sweep < SHUFFLING_SWEEPS; sweep++) {
          this.sweep("weight");
        }
        return true;
      }
    }
    return false;
  }

  writeTo(held: string[]): void {
    for (const node of this.nodes) held[node] = this.room.variants[this.chosen[node]].name;
  }

  /** Whether every node got a variant that no rival holds. */
  private sweep(manner: string): boolean {
    const { nodes, floors, clashes, uses } = this;
    const { variants } = this.room;
    // For each variant, the last floor whose turn it was. With more variants than the gap is long,
    // taking turns cannot fail.
    const turns = ints(variants.length, NO_VARIANT);
    let isSound = true;
    for (let turn = 0; turn < nodes.length; turn++) {
      if (this.work > MOST_WORK) return false;
      const at = manner === "weight" ? this.order[turn] : turn;
      if (this.chosen[nodes[at]] !== NO_VARIANT) uses[this.chosen[nodes[at]]]--;
      const floor = floors[nodes[at]];
      clashes.fill(0);
      this.countRivals(nodes[at], this.down);
      this.countRivals(nodes[at], this.graph.up);
      let fewest = MOST_INT;
      for (let variant = 0; variant < variants.length; variant++) {
        if (variants[variant].isUnique) clashes[variant] += uses[variant];
        if (!variants[variant].mayBeOn(floor)) clashes[variant] = MOST_INT;
        fewest = Math.min(fewest, clashes[variant]);
      }
      this.work += variants.length;
      let chosen = firstVariant(variants, clashes, fewest);
      if (manner === "weight") chosen = this.drawAmong(fewest);
      else if (manner === "rotation") chosen = this.takeTurn(turns, floor, fewest);
      this.chosen[nodes[at]] = chosen;
      uses[chosen]++;
      if (fewest > 0) isSound = false;
    }
    return isSound;
  }

  /** Links never cross, so the nodes that `node` reaches on each floor are a run. */
  private countRivals(node: int, beyond: Neighbours): void {
    const { start, nodes } = beyond;
    let first = node;
    let last = node;
    for (let step = 0; step < this.room.variantGap && start[first] < start[first + 1]; step++) {
      first = nodes[start[first]];
      last = nodes[start[last + 1] - 1];
      for (let rival = first; rival <= last; rival++) {
        if (this.chosen[rival] !== NO_VARIANT) this.clashes[this.chosen[rival]]++;
      }
      this.work += last - first + 1;
    }
  }

  private drawAmong(fewest: int): int {
    const { clashes } = this;
    const { variants } = this.room;
    let total: float = 0;
    for (let variant = 0; variant < variants.length; variant++) {
      if (clashes[variant] === fewest) total += variants[variant].weight;
    }
    const lot = this.random.fraction() * total;
    let passed: float = 0;
    for (let variant = 0; variant < variants.length; variant++) {
      if (clashes[variant] !== fewest) continue;
      passed += variants[variant].weight;
      if (lot < passed) return variant;
    }
    return clashes.indexOf(fewest);
  }

  /** The variant whose turn `floor` is, or else the one that has waited longest for a turn. */
  private takeTurn(turns: int[], floor: int, fewest: int): int {
    const { clashes } = this;
    let next = clashes.indexOf(fewest);
    for (let variant = next; variant < turns.length; variant++) {
      if (clashes[variant] !== fewest) continue;
      if (turns[variant] === floor) return variant;
      if (turns[variant] < turns[next]) next = variant;
    }
    turns[next] = floor;
    return next;
  }
}
