/** Draws a run: the links, the trail, and a button for each node. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { ringsOf } from "../../formats/svg/rings.ts";
import type { MapNode, MapRun } from "../../library/map/index.ts";
import { colorsOf, drawPicture, partName } from "../picture.ts";
import type { MapView } from "../types.ts";
import type { Viewport } from "../viewport.ts";
import type { Words } from "../words.ts";
import { radiusOf } from "./camera.ts";
import { nameNode, type RoomLooks } from "./looks.ts";

export interface Chart extends Pick<MapView, "fog" | "preview" | "renderNode"> {
  run: MapRun;
  scale: number;
  viewport: Viewport;
  /** The node whose reach is lit. */
  pointed: number | undefined;
  lookOf: RoomLooks;
  words: Words;
  onPoint(id: number | undefined): void;
  onPress(id: number): void;
}

type NodeState = "fog" | "current" | "visited" | "dim" | "choice" | "lit" | undefined;

/** How the nodes stand to the player. */
interface Standing {
  choices: readonly MapNode[];
  isSeen(node: MapNode): boolean;
  isAhead(node: MapNode): boolean;
  stateOf(node: MapNode): NodeState;
}

/** The share of a disc's breadth that its text may take. */
const TEXT_BOX = 0.72;

function reachOf(nodes: readonly MapNode[], from: number): Set<number> {
  const reached = new Set([from]);
  for (const id of reached) for (const to of nodes[id].next) reached.add(to);
  return reached;
}

function standingOf({ run, fog, preview, pointed }: Chart): Standing {
  const { map, current } = run;
  const choices = preview ? [] : run.choices();
  const visited = new Set(run.visited);
  const lastSeen = fog >= 1 ? (run.visible(Math.floor(fog)).at(-1)?.floor ?? -1) : Infinity;
  const from = pointed ?? current?.id;
  const ahead = from === undefined ? undefined : reachOf(map.nodes, from);
  const isSeen = ({ floor }: MapNode): boolean => floor <= lastSeen;
  const isAhead = ({ id }: MapNode): boolean => ahead?.has(id) ?? true;
  function stateOf(node: MapNode): NodeState {
    if (!isSeen(node)) return "fog";
    if (visited.has(node)) return node === current ? "current" : "visited";
    if (choices.includes(node)) return "choice";
    if (!isAhead(node)) return "dim";
    return pointed === undefined ? undefined : "lit";
  }
  return { choices, isSeen, isAhead, stateOf };
}

function lineOf(from: MapNode, to: MapNode): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

function drawLinks(
  { run, scale, viewport, pointed }: Chart,
  { isSeen, isAhead }: Standing,
): TemplateResult {
  const { map, current, visited } = run;
  const lines = { dim: "", open: "", lit: "", next: "" };
  for (const from of map.nodes) {
    for (const to of from.next.map((id) => map.nodes[id])) {
      if (
        !isSeen(to) ||
        !viewport.shows(from.x * scale, from.y * scale, to.x * scale, to.y * scale)
      )
        continue;
      const reach = !isAhead(from) ? "dim" : pointed === undefined ? "open" : "lit";
      lines[from === current ? "next" : reach] += lineOf(from, to);
    }
  }
  // From the visits and not from the links, as a flight follows none.
  const trail = visited.slice(1).map((to, at) => lineOf(visited[at], to));
  const { width, height } = map.picture;
  return html`<svg class="links" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${guard([map], () => ringsOf(map).map((r) => svg`<circle part="ring" cx=${width / 2} cy=${height / 2} r=${r} />`))}
    ${Object.entries(lines).map(([state, d]) => svg`<path part="link ${state}" data-state=${state} d=${d} />`)}
    ${trail.map((d) => svg`<path part="trail" data-state="taken" pathLength="1" d=${d} />`)}
  </svg>`;
}

function placeOf({ run, scale }: Chart, node: MapNode): string {
  return `left:${node.x * scale}px;top:${node.y * scale}px;--radius:${radiusOf(run.map, node, scale)}px;`;
}

function drawFace({ run, scale, lookOf, renderNode }: Chart, node: MapNode): unknown {
  const own = renderNode?.(node);
  if (own !== undefined) return own;
  const side = 2 * radiusOf(run.map, node, scale) * TEXT_BOX;
  const name = html`<span class="variant" part="encounter" dir="auto">${node.variant}</span>`;
  return html`${drawPicture(lookOf(node), { width: side, height: side })}${node.variant === undefined ? nothing : name}`;
}

/** A node under fog gives nothing of its room away, in its markup either. */
function drawNode(chart: Chart, standing: Standing, node: MapNode): TemplateResult {
  const { run, scale, lookOf, words, renderNode } = chart;
  const state = standing.stateOf(node);
  const isSeen = state !== "fog";
  const isChoice = state === "choice";
  const name = isSeen ? nameNode(words, lookOf, node) : undefined;
  const parts = ["node", state, isSeen && `room-${partName(node.room)}`];
  const point = (): void => chart.onPoint(isSeen && node !== run.current ? node.id : undefined);
  const leave = (): void => chart.onPoint(undefined);
  const inputs = [node, node.room, node.variant, lookOf, scale, renderNode];
  return html`<button
    type="button"
    class="node"
    part=${parts.filter(Boolean).join(" ")}
    .style=${placeOf(chart, node) + (isSeen ? colorsOf(lookOf(node)) : "")}
    data-node=${node.id}
    data-state=${state ?? nothing}
    title=${name ?? nothing}
    aria-label=${words.node(name ?? words.hidden, node.floor, node.column)}
    aria-current=${state === "current" ? "step" : nothing}
    ?inert=${chart.preview}
    aria-disabled=${!isChoice}
    tabindex=${isChoice ? 0 : -1}
    @pointerenter=${point}
    @focus=${point}
    @pointerleave=${leave}
    @blur=${leave}
    @click=${() => chart.onPress(node.id)}
  >${isSeen ? guard(inputs, () => drawFace(chart, node)) : nothing}</button>`;
}

export function drawChart(chart: Chart): TemplateResult {
  const { run, scale, viewport } = chart;
  const { map, current } = run;
  const standing = standingOf(chart);
  const shown = map.nodes.filter(
    (node) =>
      viewport.shows(node.x * scale, node.y * scale) ||
      node === current ||
      standing.choices.includes(node),
  );
  const { width, height } = map.picture;
  return html`<div
    class="chart"
    data-level=${map.seed ?? ""}
    .style=${`width:${width * scale}px;height:${height * scale}px;--scale:${scale}`}
  >
    ${drawLinks(chart, standing)}
    ${repeat(
      shown,
      ({ id }) => id,
      (node) => drawNode(chart, standing, node),
    )}
    ${current ? html`<div class="marker" part="marker" .style=${placeOf(chart, current)}></div>` : nothing}
    <slot></slot>
  </div>`;
}
