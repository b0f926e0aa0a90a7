import type { ReactiveController, ReactiveElement } from "lit";

/** Scrolling is followed in steps of this many pixels, and as many are drawn beyond each edge. */
const STEP = 160;
const GLIDE = { duration: 400, easing: "ease-out" };

/**
 * Follows the size of a view's frame, and its scrolling. Drawing only what that shows is what keeps
 * 10,000 tiles or 32,000 nodes from freezing the page.
 */
export class Viewport implements ReactiveController {
  /** In pixels, scroll bars included. Both are 0 until the frame has been laid out. */
  width = 0;
  height = 0;
  private left = 0;
  private top = 0;
  private readonly host: ReactiveElement;
  private observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement) {
    this.host = host;
    host.addController(this);
  }

  get scroller(): HTMLElement {
    return this.host.renderRoot.querySelector(".scroller") as HTMLElement;
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.observer !== undefined || !this.host.isConnected) return;
    this.observer = new ResizeObserver(this.measure);
    this.observer.observe(this.scroller, { box: "border-box" });
    this.scroller.addEventListener("scroll", this.measure, { passive: true });
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = undefined;
  }

  readonly measure = (): void => {
    const { offsetWidth: width, offsetHeight: height, scrollLeft, scrollTop } = this.scroller;
    const [left, top] = [scrollLeft, scrollTop].map((offset) => Math.round(offset / STEP) * STEP);
    if (width === this.width && height === this.height && left === this.left && top === this.top)
      return;
    Object.assign(this, { width, height, left, top });
    this.host.requestUpdate();
  };

  /**
   * Scrolls a point of the content to the middle. A glide is only drawn, since a browser's own smooth
   * scrolling may stop short.
   */
  centreOn(x: number, y: number, glides: boolean): void {
    const { scroller } = this;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller;
    scroller.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
    this.measure();
    if (!glides || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const from = `${scroller.scrollLeft - scrollLeft}px ${scroller.scrollTop - scrollTop}px`;
    scroller.firstElementChild?.animate({ translate: [from, "0 0"] }, GLIDE);
  }

  /** Whether any of a rectangle of the content, in pixels, is in view or nearly so. */
  shows(x1: number, y1: number, x2: number = x1, y2: number = y1): boolean {
    const { left, top, width, height } = this;
    const reach = 1.5 * STEP;
    return (
      Math.max(x1, x2) >= left - reach &&
      Math.min(x1, x2) <= left + width + reach &&
      Math.max(y1, y2) >= top - reach &&
      Math.min(y1, y2) <= top + height + reach
    );
  }
}
