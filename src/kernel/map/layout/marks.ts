import type { float } from "../../prelude/numbers.ts";
import type { MapNode } from "../records.ts";

/** Something drawn: a link, or a disc when `from` and `to` are one node. */
export class Mark {
  readonly from: MapNode;
  readonly to: MapNode;
  readonly isDisc: boolean;
  readonly left: float;
  readonly right: float;
  readonly top: float;
  readonly bottom: float;

  constructor(from: MapNode, to: MapNode, radius: float) {
    this.from = from;
    this.to = to;
    this.isDisc = from.id === to.id;
    this.left = Math.min(from.x, to.x) - radius;
    this.right = Math.max(from.x, to.x) + radius;
    this.top = Math.min(from.y, to.y) - radius;
    this.bottom = Math.max(from.y, to.y) + radius;
  }

  /** Whether the two cross or overlap, with discs of this radius. Those that share a node do not. */
  meets(other: Mark, radius: float): boolean {
    if (other.left > this.right || other.right < this.left) return false;
    if (other.top > this.bottom || other.bottom < this.top) return false;
    if (this.endsAt(other.from) || this.endsAt(other.to)) return false;
    if (!this.isDisc && !other.isDisc) return this.parts(other) && other.parts(this);
    const { x, y } = this.isDisc ? this.from : other.from;
    const rest = this.isDisc ? other : this;
    const reach = rest.isDisc ? 2 * radius : radius;
    return rest.squaredDistanceTo(x, y) < reach * reach;
  }

  squaredDistanceTo(x: float, y: float): float {
    const { from, to } = this;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const squaredLength = dx * dx + dy * dy;
    const reach = (x - from.x) * dx + (y - from.y) * dy;
    let share: float = 0;
    if (squaredLength > 0) share = Math.max(0, Math.min(1, reach / squaredLength));
    const offX = from.x + share * dx - x;
    const offY = from.y + share * dy - y;
    return offX * offX + offY * offY;
  }

  private endsAt(node: MapNode): boolean {
    return this.from.id === node.id || this.to.id === node.id;
  }

  /** Whether the ends of `other` lie on opposite sides of the line through this link. */
  private parts(other: Mark): boolean {
    return this.sideOf(other.from) * this.sideOf(other.to) < 0;
  }

  private sideOf(node: MapNode): float {
    const { from, to } = this;
    return (to.x - from.x) * (node.y - from.y) - (to.y - from.y) * (node.x - from.x);
  }
}
