import { useLayoutEffect, useRef } from "react";
import { useBox } from "../../../ui/hooks/useBox";
import type { Choice, Figure, Picker } from "./figures";

interface FigureCanvasProps {
  figure: Figure;
  onChoose: (choice: Choice) => void;
}

export function FigureCanvas({ figure, onChoose }: FigureCanvasProps) {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const picker = useRef<Picker>(null);
  const box = useBox(frame);
  useLayoutEffect(() => {
    if (canvas.current && box.width > 0)
      picker.current = figure.draw(canvas.current, box, box.ratio);
  }, [figure, box]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list of runs does the same by keyboard
    <div
      ref={frame}
      className="experiment-chart"
      role="img"
      aria-label={figure.title}
      onClick={({ nativeEvent }) => {
        const choice = picker.current?.(nativeEvent.offsetX, nativeEvent.offsetY);
        if (choice) onChoose(choice);
      }}
    >
      <canvas ref={canvas} />
    </div>
  );
}
