/** Dragging by mouse, and zooming by Ctrl and the wheel or by two fingers. The browser does the rest. */

/** A press that moves less than this many pixels is a click. */
const SLOP = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.004;

export type Zoom = (factor: number, about: { x: number; y: number }) => void;

function dragBy(scroller: HTMLElement, press: PointerEvent): void {
  const { scrollLeft, scrollTop } = scroller;
  const ending = new AbortController();
  const { signal } = ending;
  function move({ clientX, clientY }: PointerEvent): void {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (!scroller.hasPointerCapture(press.pointerId) && Math.hypot(x, y) < SLOP) return;
    // The click then goes to the scroller, and chooses no node.
    scroller.setPointerCapture(press.pointerId);
    scroller.scrollTo(scrollLeft - x, scrollTop - y);
  }
  addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => ending.abort(), { signal });
}

export function listenForGestures(scroller: HTMLElement, zoom: Zoom): void {
  let spread: number | undefined;

  function pinch(event: TouchEvent): void {
    const last = spread;
    spread = undefined;
    if (event.touches.length !== 2) return;
    const [a, b] = Array.from(event.touches);
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (event.cancelable) event.preventDefault();
    if (last)
      zoom(spread / last, { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 });
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), { x: event.clientX, y: event.clientY });
  }

  scroller.addEventListener("wheel", wheel, { passive: false });
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
    scroller.addEventListener(type, pinch, { passive: false });
  scroller.addEventListener("pointerdown", (press) => {
    // A press on the scroller itself may be on its scroll bar.
    const isOnMap = press.target !== scroller;
    if (press.pointerType === "mouse" && press.button === 0 && isOnMap) dragBy(scroller, press);
  });
}
