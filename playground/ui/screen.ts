export function isPhone(): boolean {
  return matchMedia("(max-width: 600px)").matches;
}
