/** Seeded numbers from 0 up to 1 for the tests' own use (the Park–Miller generator). */
export function dice(seed) {
  let state = ((seed * 2_654_435_761) % 2_147_483_646) + 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return (state - 1) / 2_147_483_646;
  };
}

export function shuffled(items, random) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
