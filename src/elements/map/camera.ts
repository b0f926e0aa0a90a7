/** How large a map is drawn, and which part of it is kept in view. */
import { ringsOf } from "../../formats/svg/rings.ts";
import type { MapNode, MapRun, RouteMap } from "../../library/map/index.ts";
import type { Size } from "../picture.ts";

/** Pixels on the screen for each of the map's own. */
const SCALE = { least: 0.12, playable: 0.6, readable: 1.1, usual: 1.25 };
/** Room for a scroll bar, so that one does not call for the other. */
const SCROLL_BAR = 12;
/** How far from the frame's edge a node in view is kept, in its radii. */
const MARGIN = 2.5;
/** Discs are what a finger has to hit, so they are kept near this many pixels in radius, within bounds. */
const DISC = { pixels: 16, leastGrowth: 1.1, mostGrowth: 1.5 };
const BOSS_GROWTH = 1.5;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In pixels on the screen. */
export function radiusOf({ picture, floors }: RouteMap, { floor }: MapNode, scale: number): number {
  const own = picture.nodeRadius * scale;
  const growth = Math.max(DISC.leastGrowth, Math.min(DISC.pixels / own, DISC.mostGrowth));
  return own * growth * (floor === floors ? BOSS_GROWTH : 1);
}

/** Round the player and all of their choices, in the map's own pixels. */
export function focusOf(run: MapRun): Box {
  const nodes = run.choices().concat(run.current ?? []);
  const margin = run.map.picture.nodeRadius * MARGIN;
  const [xs, ys] = [nodes.map(({ x }) => x), nodes.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** Encounters' names need more room than discs do. */
function leastScale({ nodes }: RouteMap): number {
  return nodes.some(({ variant }) => variant !== undefined) ? SCALE.readable : SCALE.playable;
}

/** As CSS: what the width allows, within most of the window. */
export function naturalHeight(map: RouteMap): string {
  const { width, height } = map.picture;
  const [least, most] = [leastScale(map), SCALE.usual].map(
    (scale) => Math.ceil(height * scale) + SCROLL_BAR,
  );
  return `min(var(--pathloom-max-height, 80vh), clamp(${least}px, ${(100 * height) / width}cqw, ${most}px))`;
}

function fitsOf(frame: Size, width: number, height: number): number[] {
  return [(frame.width - SCROLL_BAR) / width, (frame.height - SCROLL_BAR) / height];
}

/** The whole map if it can be played so, or else its breadth; and never less than all the choices. */
export function scaleIn(frame: Size, run: MapRun, isOverview: boolean): number {
  const { map } = run;
  const least = leastScale(map);
  const fits = fitsOf(frame, map.picture.width, map.picture.height);
  const whole = Math.min(...fits, SCALE.usual);
  if (isOverview || whole >= least) return Math.max(whole, SCALE.least);
  const breadth = ringsOf(map).length > 0 ? least : Math.min(Math.max(...fits), SCALE.readable);
  const { left, top, right, bottom } = focusOf(run);
  const focused = Math.min(...fitsOf(frame, right - left, bottom - top));
  return Math.max(SCALE.least, Math.min(Math.max(breadth, least), focused));
}
