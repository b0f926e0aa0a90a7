import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { asText, NumberInput, type NumberProps } from "./inputs.tsx";

/** A finger that has gone this many pixels sideways is dragging. */
const DRAG_PIXELS = 8;

/** A touch that may yet turn out to be a scroll. */
interface Touch {
  x: number;
  /** The value that the browser has moved the thumb to. */
  held?: number;
}

/** A number with a slider over its usual values. The slider is for the pointer alone. */
export function Slider({ usualMax, ...props }: NumberProps & { usualMax: number }): JSX.Element {
  const { min = 0, step, value, placeholder, onChange } = props;
  const shown = Number(asText(value) || placeholder) || min;
  const touch = useRef<Touch | undefined>(undefined);

  function accept(): void {
    const held = touch.current?.held;
    touch.current = undefined;
    if (held !== undefined) onChange(held);
  }

  return (
    <>
      <input
        type="range"
        aria-hidden="true"
        tabIndex={-1}
        {...{ min, max: usualMax, step }}
        value={shown}
        onPointerDown={({ pointerType, clientX }) => {
          touch.current = pointerType === "mouse" ? undefined : { x: clientX };
        }}
        onPointerMove={({ clientX }) =>
          touch.current && Math.abs(clientX - touch.current.x) > DRAG_PIXELS && accept()
        }
        // A scroll ends in `pointercancel` instead, so its value is never accepted.
        onPointerUp={accept}
        onInput={({ currentTarget: range }) => {
          if (touch.current === undefined) return onChange(range.valueAsNumber);
          touch.current.held = range.valueAsNumber;
          range.valueAsNumber = shown;
        }}
      />
      <NumberInput {...props} />
    </>
  );
}
