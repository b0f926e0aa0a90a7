import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { MapNode, MapRun } from "../../src/index.ts";
import { useTexts } from "../texts/index.ts";
import { colorsOf, Emblem } from "../ui/emblem.tsx";
import { useViewport } from "../ui/viewport.ts";
import { type Looks, nameNode } from "./looks.ts";
import { ringsOf } from "./rings.ts";

const SCALE = { least: 0.55, leastInOverview: 0.3, most: 1.25 };
/** Discs are drawn a little large, as they are what a finger has to hit. */
const DISC_GROWTH = 1.4;
const TALLEST = 0.68;

interface ChartProps {
  run: MapRun;
  looks: Looks;
  /** How many floors ahead can be seen. */
  sight: number;
  isOverview: boolean;
  onVisit(id: number): void;
}

function reachOf(nodes: readonly MapNode[], from: number): Set<number> {
  const reached = new Set([from]);
  for (const id of reached) for (const to of nodes[id].next) reached.add(to);
  return reached;
}

/** The map of a run. Pointing at a node lights all that it can reach. */
export function Chart({ run, looks, sight, isOverview, onVisit }: ChartProps): JSX.Element {
  const t = useTexts();
  const view = useViewport();
  const [pointed, setPointed] = useState<number | undefined>(undefined);
  const { map, current } = run;
  const { width, height, nodeRadius } = map.picture;
  const fitting = Math.min(
    view.width / width,
    isOverview ? (TALLEST * innerHeight) / height : Infinity,
  );
  const scale = Math.max(
    isOverview ? SCALE.leastInOverview : SCALE.least,
    Math.min(fitting, SCALE.most),
  );
  const rings = useMemo(() => ringsOf(map), [map]);
  const choices = run.choices();
  const visited = new Set(run.visited.map(({ id }) => id));
  const lastSeen = run.visible(sight).at(-1)?.floor ?? -1;
  const ahead = useMemo(
    () =>
      (pointed ?? current?.id) !== undefined &&
      reachOf(map.nodes, pointed ?? (current as MapNode).id),
    [map, pointed, current],
  );

  const { x: focusX, y: focusY } = current ?? map.nodes[0];
  const isMeasured = view.width > 0;
  useLayoutEffect(() => {
    const element = view.ref.current as HTMLElement;
    if (!isMeasured) return;
    element.scrollTo(
      focusX * scale - element.clientWidth / 2,
      focusY * scale - element.clientHeight / 2,
    );
  }, [focusX, focusY, scale, isMeasured, view.ref]);

  function stateOf(node: MapNode): string | undefined {
    if (visited.has(node.id)) return node === current ? "current" : "visited";
    if (ahead && !ahead.has(node.id)) return "dim";
    if (choices.includes(node)) return "choice";
    return pointed === undefined ? undefined : "lit";
  }

  const paths: Record<string, string> = { open: "", dim: "", lit: "", taken: "" };
  for (const from of map.nodes) {
    for (const to of from.floor < lastSeen ? from.next.map((id) => map.nodes[id]) : []) {
      if (!view.shows(from.x * scale, from.y * scale, to.x * scale, to.y * scale)) continue;
      const reach = ahead && !ahead.has(from.id) ? "dim" : pointed === undefined ? "open" : "lit";
      paths[visited.has(from.id) && visited.has(to.id) ? "taken" : reach] +=
        `M${from.x} ${from.y}L${to.x} ${to.y}`;
    }
  }

  function disc(node: MapNode): JSX.Element {
    const isSeen = node.floor <= lastSeen;
    const isChoice = choices.includes(node);
    const look = looks(node.room, node.burning);
    const name = isSeen ? nameNode(t, looks, node) : undefined;
    const radius = nodeRadius * scale * DISC_GROWTH * (node.floor === map.floors ? 1.5 : 1);
    const point = (): void => setPointed(isSeen && node !== current ? node.id : undefined);
    return (
      <button
        key={node.id}
        type="button"
        class="node"
        data-node={node.id}
        data-state={isSeen ? stateOf(node) : "fog"}
        style={{
          left: `${node.x * scale}px`,
          top: `${node.y * scale}px`,
          "--radius": `${radius}px`,
          ...(isSeen && colorsOf(look)),
        }}
        title={name}
        aria-label={t.map.node(name ?? t.map.hidden, node.floor, node.column)}
        aria-disabled={!isChoice}
        tabIndex={isChoice ? 0 : -1}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={() => setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
        onClick={() => {
          if (!isChoice) return;
          setPointed(undefined);
          onVisit(node.id);
        }}
      >
        {isSeen && <Emblem look={look} />}
        {isSeen && node.variant !== undefined && <span class="variant">{node.variant}</span>}
      </button>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the map.
    <div class="parchment" ref={view.ref} tabIndex={0}>
      {isMeasured && (
        <div
          class="chart"
          data-level={map.seed ?? ""}
          style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {rings.map((radius, floor) => (
              <circle key={floor} cx={width / 2} cy={height / 2} r={radius} />
            ))}
            {Object.entries(paths).map(([state, d]) => (
              <path key={state} d={d} data-state={state} />
            ))}
          </svg>
          {map.nodes
            .filter((node) => view.shows(node.x * scale, node.y * scale) || choices.includes(node))
            .map(disc)}
        </div>
      )}
    </div>
  );
}
