import type { int } from "./numbers.ts";

/** A map from integers to integers. It cannot be listed, so its order never decides anything. */
export class IntMap {
  private readonly entries: Map<int, int> = new Map();

  size(): int {
    return this.entries.size;
  }

  has(key: int): boolean {
    return this.entries.has(key);
  }

  get(key: int, fallback: int): int {
    return this.entries.get(key) ?? fallback;
  }

  set(key: int, value: int): void {
    this.entries.set(key, value);
  }

  remove(key: int): void {
    this.entries.delete(key);
  }

  clear(): void {
    this.entries.clear();
  }
}
