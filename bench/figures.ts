export const rounded = (value: number): number => Number(value.toPrecision(3));

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The value that a `share` of the others are below. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** In milliseconds. Unlike the wall clock, it stands still while other programs have the core. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
