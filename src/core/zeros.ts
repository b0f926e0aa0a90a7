/** For arrays as short as a level's, this is much cheaper than a typed array or `fill`. */
export function zeros(count: number): number[] {
  const items: number[] = new Array(count);
  for (let at = 0; at < count; at++) items[at] = 0;
  return items;
}
