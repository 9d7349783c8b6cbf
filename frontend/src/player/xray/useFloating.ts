import { type ComponentProps, type RefObject, useRef, useState } from "react";
import type { Point } from "../../api/types";
import { ARROWS } from "../../ui/input/arrows";

const KEY_STEP = 24;

/** A docked window that floats once its handle is dragged, or moved by the arrow keys. */
export function useFloating(element: RefObject<HTMLElement | null>) {
  const [corner, setCorner] = useState<Point | null>(null);
  const grip = useRef<Point | null>(null);
  const cornerNow = (): Point => element.current?.getBoundingClientRect() ?? { x: 0, y: 0 };

  const handle: ComponentProps<"button"> = {
    // A click must not take the focus, or the arrows would stop playing.
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown({ currentTarget, pointerId, clientX, clientY }) {
      const { x, y } = cornerNow();
      grip.current = { x: clientX - x, y: clientY - y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY }) {
      if (grip.current) setCorner({ x: clientX - grip.current.x, y: clientY - grip.current.y });
    },
    onLostPointerCapture() {
      grip.current = null;
    },
    onKeyDown(event) {
      const step = ARROWS[event.key];
      const { x, y } = cornerNow();
      if (!step) return;
      event.preventDefault();
      setCorner({ x: x + KEY_STEP * step.x, y: y + KEY_STEP * step.y });
    },
  };

  // Clamped by the browser, so that the handle stays in reach when the window shrinks too.
  const style = corner && {
    left: `clamp(0px, ${corner.x}px, 100vw - ${element.current?.offsetWidth ?? 0}px)`,
    top: `clamp(0px, ${corner.y}px, 100dvh - 4rem)`,
  };
  return { handle, style, dock: () => setCorner(null) };
}
