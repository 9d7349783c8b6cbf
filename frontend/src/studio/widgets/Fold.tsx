import type { ReactNode } from "react";

interface FoldProps {
  title: string;
  /** What is inside, to be read without opening it. */
  summary: string;
  children: ReactNode;
}

export function Fold({ title, summary, children }: FoldProps) {
  return (
    <details className="settings-fold panel small">
      <summary>
        {title} <span className="muted">{summary}</span>
      </summary>
      {children}
    </details>
  );
}
