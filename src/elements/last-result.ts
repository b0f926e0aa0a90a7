/** A function that is run again only when its arguments are others than the last. */
export function lastResult<Given extends unknown[], Result>(
  compute: (...given: Given) => Result,
): (...given: Given) => Result {
  let last: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (last === undefined || last.given.some((each, at) => each !== given[at]))
      last = { given, result: compute(...given) };
    return last.result;
  };
}
