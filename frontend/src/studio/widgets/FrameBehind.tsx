import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";
import { afterPaint } from "../../ui/browser/afterPaint";

interface FrameBehindProps {
  lags: boolean;
  /** When this changes, it catches up at once. */
  urgency: string;
  children: ReactNode;
}

/** Shows what it holds, and each change to it, one frame late, so that the rest of the page need not wait. */
export function FrameBehind({ lags, urgency, children }: FrameBehindProps) {
  const [shown, setShown] = useState({ urgency, children: lags ? null : children });
  const isBehind = shown.children !== children;
  if (isBehind && (!lags || urgency !== shown.urgency)) setShown({ urgency, children });
  const catchUp = useEffectEvent((_from: unknown) =>
    flushSync(() => setShown({ urgency, children })),
  );
  // Further changes do not put it off.
  useEffect(() => (isBehind ? afterPaint(() => catchUp(shown)) : undefined), [isBehind, shown]);
  return shown.children;
}
