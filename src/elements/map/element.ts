import { type CSSResultGroup, html, type PropertyDeclarations } from "lit";
import type { Schema } from "../../kernel/core/schema.ts";
import { MAP_OPTIONS } from "../../kernel/map/options/table.ts";
import {
  type MapOptions,
  MapRun,
  type RouteMap,
  type SavedRun,
  type VisitResult,
} from "../../library/map/index.ts";
import { lastResult } from "../last-result.ts";
import { LevelElement, type Scene } from "../level-element.ts";
import { FRAME_STYLES } from "../styles.ts";
import type { MapEvents, MapView } from "../types.ts";
import { watch } from "../watch.ts";
import { focusOf, naturalHeight, radiusOf, scaleIn } from "./camera.ts";
import { drawChart } from "./chart.ts";
import { listenForGestures } from "./gestures.ts";
import { nameNode, type RoomLooks, roomLooks } from "./looks.ts";
import { MAP_STYLES } from "./styles.ts";

const ZOOM = { least: 0.25, most: 4, step: 1.3 };
const ZOOM_KEYS: Record<string, number | undefined> = {
  "+": ZOOM.step,
  "=": ZOOM.step,
  "-": 1 / ZOOM.step,
};
const ARROW_KEYS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

function boundedZoom(zoom: number): number {
  return Math.max(ZOOM.least, Math.min(zoom || 1, ZOOM.most));
}

/** A map made by hand may also end a run below its top floor. */
function isComplete({ current, map }: MapRun): boolean {
  return current !== null && current.floor === map.nodes.at(-1)?.floor;
}

export class MapElement extends LevelElement<MapOptions, RouteMap, MapEvents> implements MapView {
  static override styles: CSSResultGroup = [FRAME_STYLES, MAP_STYLES];
  static override properties: PropertyDeclarations = {
    fog: { type: Number },
    overview: { type: Boolean },
    preview: { type: Boolean },
    zoom: { type: Number },
    roomArt: { attribute: false },
    renderNode: { attribute: false },
    pointed: { state: true },
  };
  protected static override kind = "map" as const;
  protected static override table: Schema = MAP_OPTIONS;

  fog = 0;
  overview = false;
  preview = false;
  zoom = 1;
  roomArt: MapView["roomArt"] = {};
  renderNode: MapView["renderNode"] = undefined;
  private walk: MapRun | undefined;
  private pointed: number | undefined = undefined;
  /** What the view was last scrolled for. While that stays, the player scrolls as they like. */
  private aim: { map: RouteMap; at: number | undefined; scale: number; frame: string } | undefined;
  private readonly looks = lastResult(roomLooks);

  get run(): MapRun | null {
    return this.walk ?? null;
  }

  get level(): RouteMap | null {
    return this.walk?.map ?? null;
  }

  showLevel(level: RouteMap): boolean {
    return this.begin(() => new MapRun(level));
  }

  restore(saved: SavedRun): boolean {
    return this.begin(() => MapRun.restore(saved));
  }

  save(): SavedRun | null {
    return this.walk?.save() ?? null;
  }

  choose(id: number): boolean {
    return this.walk?.visit(id).ok ?? false;
  }

  undo(): boolean {
    return this.walk?.undo() ?? false;
  }

  nodeRect(id: number): DOMRect | null {
    const [whole, map] = [this.chartRect(), this.level];
    const node = map?.nodes[id];
    if (!whole || !map || !node) return null;
    const scale = whole.width / map.picture.width;
    const radius = radiusOf(map, node, scale);
    return new DOMRect(
      whole.x + node.x * scale - radius,
      whole.y + node.y * scale - radius,
      2 * radius,
      2 * radius,
    );
  }

  protected scene(): Scene | undefined {
    const { walk: run, words, viewport, fog, preview, pointed, renderNode } = this;
    if (run === undefined) return undefined;
    const chart = {
      ...{ run, words, viewport, fog, preview, pointed, renderNode },
      scale: this.scaleOf(run),
      lookOf: this.lookOf(run.map),
      onPoint: (id: number | undefined): void => {
        this.pointed = id;
      },
      onPress: (id: number) => this.press(id),
    };
    return {
      name: words.map,
      height: naturalHeight(run.map),
      content: viewport.width > 0 ? drawChart(chart) : undefined,
      controls: html`${this.button(words.undo, () => this.undo(), run.current === null)}<span></span>
        ${this.button(words.zoomOut, () => this.zoomBy(1 / ZOOM.step), this.zoom <= ZOOM.least, "−")}
        ${this.button(words.zoomIn, () => this.zoomBy(ZOOM.step), this.zoom >= ZOOM.most, "+")}`,
      ending: isComplete(run) && !preview ? words.finished : undefined,
    };
  }

  protected override firstUpdated(): void {
    const { scroller } = this.viewport;
    // A keyboard must be able to scroll the map.
    scroller.tabIndex = 0;
    scroller.addEventListener("keydown", (event) => this.steer(event));
    listenForGestures(scroller, (factor, about) => this.zoomBy(factor, about));
  }

  protected override updated(): void {
    const { walk: run, viewport, aim: last } = this;
    if (run === undefined || viewport.width === 0) return;
    const aim = {
      map: run.map,
      at: run.current?.id,
      scale: this.scaleOf(run),
      frame: `${viewport.width} ${viewport.height}`,
    };
    const isSameMap = last?.map === aim.map || this.preview;
    const isSameView = isSameMap && last?.scale === aim.scale && last.frame === aim.frame;
    if (isSameView && last.at === aim.at) return;
    this.aim = aim;
    const { left, top, right, bottom } = focusOf(run);
    viewport.centreOn(
      ((left + right) / 2) * aim.scale,
      ((top + bottom) / 2) * aim.scale,
      isSameView,
    );
  }

  private scaleOf(run: MapRun): number {
    return scaleIn(this.viewport, run, this.overview) * boundedZoom(this.zoom);
  }

  private lookOf(map: RouteMap): RoomLooks {
    return this.looks(map, this.roomArt, this.language);
  }

  private chartRect(): DOMRect | undefined {
    this.draw();
    return this.renderRoot?.querySelector(".chart")?.getBoundingClientRect();
  }

  private choiceButtons(): HTMLElement[] {
    this.draw();
    return Array.from(this.renderRoot.querySelectorAll<HTMLElement>('[data-state="choice"]'));
  }

  private begin(start: () => MapRun): boolean {
    return this.open(() => {
      const run = start();
      watch(
        run,
        ["visit", "undo"],
        (_, result) => this.walk === run && this.follow(run, result as VisitResult | boolean),
      );
      this.walk = run;
      this.pointed = undefined;
    });
  }

  /** Shows a visit or an undo, whoever asked for it. */
  private follow(run: MapRun, result: VisitResult | boolean): void {
    if (result === false || (result !== true && !result.ok)) return;
    const { words } = this;
    const { current, finished } = run;
    const place = current
      ? words.on(current.floor, nameNode(words, this.lookOf(run.map), current))
      : words.start;
    this.pointed = undefined;
    if (!finished) this.say(place);
    else if (isComplete(run)) this.say(words.finished);
    else this.say(words.deadEnd, true);
    this.emit("changed");
    if (result === true) return;
    this.emit("node-chosen", result.node);
    if (finished) this.emit("finished");
  }

  private press(id: number): void {
    const isByKey = this.renderRoot.querySelector(".node:focus-visible") !== null;
    if (this.choose(id) && isByKey) this.choiceButtons()[0]?.focus({ preventScroll: true });
  }

  /** Keeps one point of the viewport still: by default, the middle. */
  private zoomBy(factor: number, about?: { x: number; y: number }): void {
    const { scroller } = this.viewport;
    const frame = scroller.getBoundingClientRect();
    const { x, y } = about ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.chartRect();
    this.zoom = boundedZoom(this.zoom * factor);
    const after = this.chartRect();
    if (!before || !after) return;
    const growth = after.width / before.width;
    scroller.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
  }

  /** Arrows move among the choices, once one has the focus. Before that they scroll. */
  private steer(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [factor, step] = [ZOOM_KEYS[event.key], ARROW_KEYS[event.key]];
    if (factor !== undefined) this.zoomBy(factor);
    if (step === undefined || event.target === this.viewport.scroller) return;
    event.preventDefault();
    const choices = this.choiceButtons();
    choices.at((choices.indexOf(event.target as HTMLElement) + step) % choices.length)?.focus();
  }
}
