/** What lies over a map that is being edited: a handle on each node, and the floors' numbers. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MapNode, RouteMap } from "../../src/index.ts";
import { nameNode, useLooks } from "../map/looks.ts";
import { useTexts } from "../texts/index.ts";
import { canLink, movedTo } from "./map-edits.ts";

/** A press that moves less than this many pixels is a click. */
const SLOP = 5;
/** How far an arrow key moves a node, in the map's pixels. */
const NUDGES: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, -4],
  ArrowDown: [0, 4],
};

interface OverlayProps {
  map: RouteMap;
  selected: number | undefined;
  isLinking: boolean;
  faulty: ReadonlySet<number>;
  onPress(id: number): void;
  onMove(map: RouteMap): void;
}

function at(x: number, y: number): Record<string, number> {
  return { "--x": x, "--y": y };
}

/** Each floor's number lies at the picture's edge, level with it; in rings, on its circle. */
function floorPlaces({
  nodes,
  picture,
  options,
}: RouteMap): [floor: number, x: number, y: number][] {
  const orientation = options?.layout?.orientation ?? "up";
  const [middleX, middleY, edge] = [picture.width / 2, picture.height / 2, picture.nodeRadius];
  const floors: MapNode[][] = [];
  for (const node of nodes) floors[node.floor] = [...(floors[node.floor] ?? []), node];
  return floors.flatMap((mates, floor): [number, number, number][] => {
    const mean = (of: (node: MapNode) => number): number =>
      mates.reduce((sum, node) => sum + of(node), 0) / mates.length;
    if (orientation === "up" || orientation === "down") return [[floor, edge, mean(({ y }) => y)]];
    if (orientation === "left" || orientation === "right")
      return [[floor, mean(({ x }) => x), edge]];
    const radius = mean(({ x, y }) => Math.hypot(x - middleX, y - middleY));
    return [[floor, middleX, middleY - Math.max(radius, 3 * edge)]];
  });
}

export function MapOverlay({
  map,
  selected,
  isLinking,
  faulty,
  onPress,
  onMove,
}: OverlayProps): JSX.Element {
  const t = useTexts();
  const looks = useLooks(map.options);
  const drag = useRef<{ press: PointerEvent; node: MapNode; hasMoved: boolean } | undefined>(
    undefined,
  );

  function lift(press: PointerEvent, node: MapNode): void {
    // The map would take it for a drag of its own.
    press.stopPropagation();
    // A finger scrolls the map, but from the node that is selected.
    const mayDrag = press.button === 0 && (press.pointerType === "mouse" || node.id === selected);
    drag.current = mayDrag ? { press, node, hasMoved: false } : undefined;
    if (mayDrag) (press.currentTarget as Element).setPointerCapture(press.pointerId);
  }

  function carry({ clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
    const handle = currentTarget as HTMLElement;
    if (drag.current === undefined || !handle.hasPointerCapture(pointerId)) return;
    const { press, node } = drag.current;
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    drag.current.hasMoved ||= Math.hypot(x, y) >= SLOP;
    const scale = Number(getComputedStyle(handle).getPropertyValue("--scale"));
    if (drag.current.hasMoved)
      onMove(movedTo(map, node.id, node.x + x / scale, node.y + y / scale));
  }

  function click({ id }: MapNode): void {
    if (!drag.current?.hasMoved) onPress(id);
    drag.current = undefined;
  }

  function nudge(event: KeyboardEvent, { id, x, y }: MapNode): void {
    drag.current = undefined;
    const step = NUDGES[event.key];
    if (step === undefined) return;
    event.stopPropagation();
    if (id !== selected) return;
    event.preventDefault();
    onMove(movedTo(map, id, x + step[0], y + step[1]));
  }

  return (
    <div class="overlay" style={{ "--node-radius": map.picture.nodeRadius }}>
      {floorPlaces(map).map(([floor, x, y]) => (
        <span key={floor} class="floor-number" style={at(x, y)} aria-hidden="true">
          {floor}
        </span>
      ))}
      {map.nodes.map((node) => (
        <button
          key={node.id}
          type="button"
          class="handle"
          style={at(node.x, node.y)}
          data-handle={node.id}
          data-faulty={faulty.has(node.id) || undefined}
          data-linkable={
            (isLinking && selected !== undefined && canLink(map, selected, node.id)) || undefined
          }
          aria-label={t.edit.node(node.id, node.floor, nameNode(t, looks, node))}
          aria-pressed={node.id === selected}
          onPointerDown={(press) => lift(press, node)}
          onPointerMove={carry}
          onClick={() => click(node)}
          onKeyDown={(event) => nudge(event, node)}
        >
          {faulty.has(node.id) && <span>{node.id}</span>}
        </button>
      ))}
    </div>
  );
}
