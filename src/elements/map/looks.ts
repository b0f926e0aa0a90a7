import type { Language } from "../../formats/describe.ts";
import { roomStyle } from "../../formats/style/room.ts";
import type { MapNode, RouteMap } from "../../library/map/index.ts";
import { type Look, withArt } from "../picture.ts";
import type { MapView } from "../types.ts";
import type { Words } from "../words.ts";

export type RoomLooks = (node: MapNode) => Look;

/** Each node's look, labelled in the view's language. The same room gives the same object. */
export function roomLooks(
  { options }: RouteMap,
  art: MapView["roomArt"],
  language: Language,
): RoomLooks {
  const looks = new Map<string, Look>();
  return ({ room, burning = false }) => {
    const key = `${burning} ${room}`;
    if (!looks.has(key)) {
      const own = Object.hasOwn(art, room) ? art[room] : undefined;
      looks.set(key, withArt(roomStyle(room, options, burning, language), own));
    }
    return looks.get(key) as Look;
  };
}

/** A node's room, and its encounter if it has one. */
export function nameNode(words: Words, lookOf: RoomLooks, node: MapNode): string {
  const { label } = lookOf(node);
  return node.variant === undefined ? label : words.withVariant(label, node.variant);
}
