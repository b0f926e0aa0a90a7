/** Makes some methods of a game or a run report each call, so that its view follows whoever plays. */
export function watch<Play extends object, Name extends keyof Play>(
  play: Play,
  names: readonly Name[],
  report: (name: Name, result: unknown) => void,
): void {
  for (const name of names) {
    const method = play[name] as (...parameters: unknown[]) => unknown;
    function value(...parameters: unknown[]): unknown {
      const result = method.apply(play, parameters);
      report(name, result);
      return result;
    }
    Object.defineProperty(play, name, { value, configurable: true, writable: true });
  }
}
