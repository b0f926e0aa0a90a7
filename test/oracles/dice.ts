/** Seeded numbers from 0 up to 1 for the tests' own use (the Park–Miller generator). */
export function dice(seed: number) {
  let state = ((seed * 2_654_435_761) % 2_147_483_646) + 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return (state - 1) / 2_147_483_646;
  };
}

export function shuffled<Item>(items: readonly Item[], random: () => number) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Ways to draw test input from one seed. */
export function drawing(seed: number) {
  const random = dice(seed);
  const whole = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const chance = (odds: number) => random() < odds;
  return {
    random,
    whole,
    chance,
    oneOf: <Item>(items: readonly Item[]) => items[whole(0, items.length - 1)],
    /** An option that is given only sometimes. */
    maybe: <Made>(odds: number, make: () => Made) => (chance(odds) ? make() : undefined),
  };
}
