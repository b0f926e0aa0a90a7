import { useMemo } from "preact/hooks";
import { type Style, tileStyle } from "../../src/formats/index.ts";
import type { Board } from "../../src/index.ts";
import { lookUp, useTexts } from "../texts/index.ts";

export type TileLooks = (kind: number) => Style;

/** Each kind's style, labelled in the page's language. The same kind gives the same object. */
export function useTileLooks({ names }: Board): TileLooks {
  const t = useTexts();
  return useMemo(() => {
    const looks = new Map<number, Style>();
    return (kind) => {
      if (!looks.has(kind)) {
        const look = tileStyle(kind, names);
        const translated = names?.[kind - 1] === undefined && lookUp(t.tiles, look.label);
        looks.set(kind, { ...look, label: translated || look.label });
      }
      return looks.get(kind) as Style;
    };
  }, [names, t]);
}
