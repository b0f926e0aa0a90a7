import type { Random } from "../../core/random.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Picture } from "../records.ts";
import { isRinged, type MapLayout } from "./layout.ts";
import { layOutRings } from "./rings.ts";
import { layOutRows } from "./rows.ts";
import type { Scene } from "./scene.ts";

/**
 * Places the nodes so that no links cross, no discs overlap, no link runs through another node's
 * disc, and every disc is inside the picture.
 */
export function layOut(scene: Scene, layout: MapLayout, random: Random): Picture | Refusal {
  return isRinged(layout.orientation)
    ? layOutRings(scene, layout, random)
    : layOutRows(scene, layout, random);
}

/** The `version` of a map so laid out. A reader of version 1 knows no rings. */
export function versionFor(layout: MapLayout): 1 | 2 {
  return isRinged(layout.orientation) ? 2 : 1;
}
