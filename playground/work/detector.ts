/**
 * Stands in for jschardet, which is larger than all the rest of the page. Text needs no detector,
 * so it is fetched by the first job that has a file's bytes.
 */
import type * as jschardet from "jschardet";

export let chardet: typeof jschardet.chardet;

export async function loadDetector(url: string): Promise<void> {
  chardet ??= (await import(/* @vite-ignore */ url)).chardet;
}
