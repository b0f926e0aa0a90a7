import { useMemo } from "preact/hooks";
import { roomStyle, type Style } from "../../src/formats/index.ts";
import type { MapNode, MapOptions } from "../../src/index.ts";
import { type Texts, useTexts } from "../texts/index.ts";

export type Looks = (room: string, burning?: boolean) => Style;

/** A node's room, and its variant if it has one. */
export function nameNode(t: Texts, looks: Looks, { room, burning, variant }: MapNode): string {
  const { label } = looks(room, burning);
  return variant === undefined ? label : t.map.withVariant(label, variant);
}

/** Each room's style, labelled in the page's language. The same room gives the same object. */
export function useLooks(options: MapOptions | undefined): Looks {
  const t = useTexts();
  return useMemo(() => {
    const looks = new Map<string, Style>();
    return (room, burning = false) => {
      const key = `${burning} ${room}`;
      if (!looks.has(key)) {
        looks.set(key, roomStyle(room, options, burning, t.language));
      }
      return looks.get(key) as Style;
    };
  }, [options, t]);
}
