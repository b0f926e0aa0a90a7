/**
 * Floors as rings, laid from the middle outwards. Each node goes near the angle of those that it is
 * linked to further in, and its ring then widens until an exact test finds the drawing clear.
 *
 * Links are straight, so they cannot reach far round a ring. A tall map's outer rings therefore open
 * into arcs, as do those near a floor of one node, which all its neighbours must see.
 */
import { indexes } from "../../core/order.ts";
import type { Random } from "../../core/random.ts";
import { gaveUp, type Refusal } from "../../core/refusal.ts";
import { floats } from "../../prelude/lists.ts";
import type { float, int } from "../../prelude/numbers.ts";
import { linksOf, type Neighbours } from "../graph.ts";
import type { MapNode, Picture } from "../records.ts";
import type { MapLayout } from "./layout.ts";
import { Mark } from "./marks.ts";
import type { Scene } from "./scene.ts";

// biome-ignore lint/suspicious/noApproximativeNumericConstant: the subset has no Math.PI.
const PI: float = 3.141592653589793;
/** A node's share of a ring is at most this angle, and less where its ring is many floors out. */
const WIDEST_SECTOR: float = PI / 2;
const SECTOR_AT_ONE_FLOOR: float = 4;
/** The arc beside a floor of one node, and what each ring further from it may add. */
const ARC_BESIDE_ONE: float = 2;
const ARC_GROWTH: float = 0.8;
/** How far a node is drawn from its links towards an even spread. */
const EVENNESS: float = 0.3;
const GAP_GROWTH: float = 1.2;
const MOST_WIDENINGS: int = 40;
/** If a ring finds no room, all begin again with their arcs this much narrower. */
const NARROWING: float = 0.7;
const MOST_NARROWINGS: int = 16;
const LARGEST_RADIUS: float = 1e9;

export function layOutRings(scene: Scene, layout: MapLayout, random: Random): Picture | Refusal {
  let openness: float = 1;
  for (let attempt = 0; attempt < MOST_NARROWINGS; attempt++) {
    const rings = new Rings(scene, layout, openness, random);
    if (rings.layAll()) return rings.centred();
    openness *= NARROWING;
  }
  return gaveUp("no-rings-found", {}, [["layout", "orientation"]]);
}

class Rings {
  private readonly layout: MapLayout;
  private readonly openness: float;
  private readonly random: Random;
  private readonly floorStart: readonly int[];
  /** Each ring's floor, from the middle outwards. */
  private readonly floors: int[];
  /** The nodes that each node is linked to, on the next ring in and the next ring out. */
  private readonly inward: Neighbours;
  private readonly outward: Neighbours;
  private readonly clearance: int;
  /** For each ring, its least distance from the one within. One item more is for the edge. */
  private readonly gaps: int[];
  /** How far outside its ring a mark may lie, at most. */
  private readonly reach: int;
  /** Until `centred`, the middle is at 0, 0. An angle is 0 on the axis of the arcs. */
  private readonly nodes: readonly MapNode[];
  private readonly angles: float[];
  /** For each ring that has been laid, its radius, and its discs and links inwards. */
  private readonly radii: float[] = [];
  private readonly marks: Mark[][] = [];

  constructor(scene: Scene, layout: MapLayout, openness: float, random: Random) {
    const { floorStart, nodes } = scene;
    const up = linksOf(nodes);
    this.nodes = nodes;
    this.layout = layout;
    this.openness = openness;
    this.random = random;
    this.floorStart = floorStart;
    this.floors = indexes(floorStart.length - 1);
    const isInward = layout.orientation === "inward";
    const down = up.reversed(nodes.length);
    if (isInward) this.floors.reverse();
    this.inward = isInward ? up : down;
    this.outward = isInward ? down : up;
    this.clearance = layout.clearance;
    this.gaps = layout.floorSpacings.slice();
    if (isInward) this.gaps.reverse();
    let widestGap = 0;
    for (const gap of this.gaps) widestGap = Math.max(widestGap, gap);
    this.reach = widestGap + layout.widestSpacing;
    this.angles = floats(nodes.length, 0);
  }

  layAll(): boolean {
    for (let ring = 0; ring < this.floors.length; ring++) {
      if (!this.lay(ring)) return false;
    }
    return true;
  }

  centred(): Picture {
    let reach: float = 0;
    for (const node of this.nodes) {
      reach = Math.max(reach, Math.max(Math.abs(node.x), Math.abs(node.y)));
    }
    const half = reach + this.gaps[this.floors.length];
    for (const node of this.nodes) {
      node.x += half;
      node.y += half;
    }
    const { nodeRadius } = this.layout;
    return { width: 2 * half, height: 2 * half, nodeRadius };
  }

  private lay(ring: int): boolean {
    const { layout } = this;
    const floor = this.floors[ring];
    const first = this.floorStart[floor];
    const count = this.widthOf(ring);
    const inner = ring === 0 ? 0 : this.radii[ring - 1];
    const isMiddle = ring === 0 && count === 1;
    this.turn(ring, first, count, inner + this.gaps[ring]);
    const asides = this.nudges(count, isMiddle ? 0 : layout.mostAcross[floor]);
    const aheads = this.nudges(count, isMiddle ? 0 : layout.mostAlong[floor]);
    const roomy = this.roomyRadius(first, count, layout.nodeSpacings[floor]);
    let gap = isMiddle ? 0 : Math.max(this.gaps[ring], roomy - inner);
    for (let widening = 0; widening < MOST_WIDENINGS && inner + gap < LARGEST_RADIUS; widening++) {
      for (let at = 0; at < count; at++) this.put(first + at, inner + gap + aheads[at], asides[at]);
      const marks = this.marksOf(first, count);
      if (this.areClear(marks)) {
        this.radii.push(inner + gap);
        this.marks.push(marks);
        return true;
      }
      gap *= GAP_GROWTH;
    }
    return false;
  }

  private widthOf(ring: int): int {
    return this.floorStart[this.floors[ring] + 1] - this.floorStart[this.floors[ring]];
  }

  /** Gives a ring's nodes their angles, which rise from left to right. */
  private turn(ring: int, first: int, count: int, radius: float): void {
    const { angles } = this;
    const widest = this.openness * this.widestArc(ring);
    const sector = Math.min(
      WIDEST_SECTOR,
      SECTOR_AT_ONE_FLOOR / Math.sqrt(radius / this.gaps[ring]),
    );
    const arc = Math.min(widest, this.openness * sector * count);
    const isFree = ring === 0 || count === 1 || this.widthOf(ring - 1) === 1;
    let furthest: float = 0;
    for (let at = 0; at < count; at++) {
      const even = (arc * (2 * at + 1 - count)) / (2 * count);
      const linked = isFree ? even : this.linkedAngle(first + at, ring - 1);
      angles[first + at] = linked + EVENNESS * (even - linked);
      furthest = Math.max(furthest, Math.abs(angles[first + at]));
    }
    const limit = (widest * (count - 1)) / (2 * count);
    if (furthest <= limit) return;
    for (let at = 0; at < count; at++) angles[first + at] *= limit / furthest;
  }

  private widestArc(ring: int): float {
    let arc = 2 * PI;
    for (let other = 1; other < this.floors.length; other++) {
      if (this.widthOf(other) > 1) continue;
      arc = Math.min(arc, ARC_BESIDE_ONE + ARC_GROWTH * (Math.abs(other - ring) - 1));
    }
    return arc;
  }

  /** The mean of the angles at which a node's links would fan out from the nodes of `innerRing`. */
  private linkedAngle(node: int, innerRing: int): float {
    const { angles } = this;
    const first = this.floorStart[this.floors[innerRing]];
    const last = first + this.widthOf(innerRing) - 1;
    const others = this.inward.of(node);
    let sum: float = 0;
    for (const other of others) {
      const fan = this.outward.of(other);
      const side = (2 * fan.indexOf(node) + 1 - fan.length) / fan.length;
      const isLeftGap = other === last || (side < 0 && other > first);
      const space = isLeftGap
        ? angles[other] - angles[other - 1]
        : angles[other + 1] - angles[other];
      sum += angles[other] + (side * space) / 2;
    }
    return sum / others.length;
  }

  /** The least radius at which a ring's places are `spacing` apart. */
  private roomyRadius(first: int, count: int, spacing: int): float {
    let narrowest = PI;
    for (let node = first + 1; node < first + count; node++) {
      narrowest = Math.min(narrowest, this.angles[node] - this.angles[node - 1]);
    }
    return spacing / (2 * sine(narrowest / 2));
  }

  private nudges(count: int, most: int): int[] {
    const drawn: int[] = [];
    for (let at = 0; at < count; at++) drawn.push(this.random.between(0 - most, most));
    return drawn;
  }

  /** The axis of the arcs points the way that makes a run go up the picture. */
  private put(id: int, radius: float, aside: int): void {
    const across = sine(this.angles[id]);
    const along = sine(PI / 2 - Math.abs(this.angles[id]));
    const y = Math.round(radius * along - aside * across);
    this.nodes[id].x = Math.round(radius * across + aside * along);
    this.nodes[id].y = this.layout.orientation === "inward" ? y : 0 - y;
  }

  private marksOf(first: int, count: int): Mark[] {
    const { nodes } = this;
    const marks: Mark[] = [];
    for (let id = first; id < first + count; id++) {
      marks.push(new Mark(nodes[id], nodes[id], this.clearance));
      for (const other of this.inward.of(id)) marks.push(new Mark(nodes[id], nodes[other], 0));
    }
    return marks;
  }

  /** Whether a ring's marks are clear of each other, and of every ring that they reach in to. */
  private areClear(marks: readonly Mark[]): boolean {
    for (const mark of marks) {
      if (this.meetsAny(mark, marks)) return false;
      const nearest = Math.sqrt(mark.squaredDistanceTo(0, 0));
      for (let ring = this.radii.length - 1; ring >= 0; ring--) {
        if (this.radii[ring] + this.reach < nearest) break;
        if (this.meetsAny(mark, this.marks[ring])) return false;
      }
    }
    return true;
  }

  private meetsAny(mark: Mark, others: readonly Mark[]): boolean {
    for (const other of others) {
      if (mark.meets(other, this.clearance)) return true;
    }
    return false;
  }
}

/** For an angle from -π to π, by Taylor's series, since engines differ in their own. */
function sine(angle: float): float {
  let term = angle;
  let sum = angle;
  for (let power = 3; power <= 21; power += 2) {
    term = (-term * angle * angle) / (power * (power - 1));
    sum += term;
  }
  return sum;
}
