import type { ReactNode } from "react";
import type { Fortress } from "../../../api/types";
import { Preview } from "../../../board/Preview";
import { useLevel } from "../../draft/hooks";

export const percent = (share: number) => `${Math.round(100 * share)}%`;

interface MachineResultProps {
  fortress: Fortress;
  glyph: string;
  message: string;
  sentences: readonly string[];
  /** Bars on one scale, up to `most`. */
  figures: readonly (readonly [label: string, value: number, text: string])[];
  most: number;
  /** Said just above what can be done with it. */
  footnote?: string;
  /** What can be done with it. */
  children: ReactNode;
}

/** An entity's new machine: running, in sentences, and measured beside something else. */
export function MachineResult({
  fortress,
  glyph,
  message,
  sentences,
  figures,
  most,
  footnote,
  children,
}: MachineResultProps) {
  const level = useLevel();
  return (
    <div className="outcome small">
      <p className="notice" role="status">
        {message}
      </p>
      <Preview fortress={fortress} level={level} spotlight={glyph} />
      <div className="field">
        {figures.map(([label, value, text]) => (
          <label key={label} className="figure">
            {label} <strong>{text}</strong>
            <meter value={value} max={most} />
          </label>
        ))}
        <ul className="losses" aria-label="Its rules">
          {[...sentences.entries()].map(([place, sentence]) => (
            <li key={place}>{sentence}</li>
          ))}
        </ul>
      </div>
      {footnote && <p className="footnote muted">{footnote}</p>}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}
