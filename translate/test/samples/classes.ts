import type { float, int } from "../../../src/kernel/prelude/numbers.ts";
import { show } from "./show.ts";

interface Shape {
  area(): float;
  grow(by: int): void;
}

class Square implements Shape {
  private side: int;

  constructor(side: int) {
    this.side = side;
    if (side >= 0) return;
    this.side = -side;
  }

  area(): float {
    return this.side * this.side;
  }

  grow(by: int): void {
    this.side += by;
  }
}

class Pile implements Shape {
  readonly parts: Shape[] = [];
  top: Shape | undefined = undefined;

  add(part: Shape): Pile {
    this.parts.push(part);
    this.top = part;
    return this;
  }

  area(): float {
    let total: float = 0;
    for (const part of this.parts) total += part.area();
    return total;
  }

  grow(by: int): void {
    if (this.top === undefined) return;
    this.top.grow(by);
  }
}

export function interfaces(): string {
  const square = new Square(2);
  const pile = new Pile().add(new Square(1)).add(square);
  const other = new Pile();
  pile.grow(1);
  other.grow(1);
  const chosen: Shape = pile.area() > 5 ? square : other;
  new Square(1).grow(1);
  return show([pile.area() / 4, other.area(), chosen === square, pile.parts.indexOf(square)]);
}

function isEven(count: int): boolean {
  return count === 0 || isOdd(count - 1);
}

function isOdd(count: int): boolean {
  return count !== 0 && isEven(count - 1);
}

/** Another file has a function of this name. */
function divide(count: int): int {
  return count >> 1;
}

export function recursion(): string {
  return show([isEven(10), isOdd(10), divide(9)]);
}
