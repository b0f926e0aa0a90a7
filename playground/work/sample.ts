const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * At most `most` of a pack's indexes, one from each equal stretch of it. The place within a stretch
 * moves on by an irrational share, so that the sample never falls in step with a cycle.
 */
export function sampleOf(size: number, most: number): number[] {
  const count = Math.min(size, most);
  const startOf = (stretch: number): number => Math.floor((stretch * size) / count);
  return Array.from({ length: count }, (_, stretch) => {
    const length = startOf(stretch + 1) - startOf(stretch);
    return startOf(stretch) + Math.floor(((stretch * GOLDEN_RATIO) % 1) * length);
  });
}
