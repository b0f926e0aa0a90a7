export const rounded = (value: number) => Number(value.toPrecision(3));

/** The value that a `share` of the others are below. */
export function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}
