export interface History<Step> {
  readonly past: readonly Step[];
  readonly present: Step;
  readonly future: readonly Step[];
  /** What made the present step, while more of the same may still join it. */
  readonly gesture: { readonly name: string; readonly at: number } | null;
}

export const MOST_STEPS = 1000;
const GESTURE_PAUSE_MS = 1000;

export function begin<Step>(present: Step): History<Step> {
  return { past: [], present, future: [], gesture: null };
}

/** Steps with the same gesture in quick succession, such as keystrokes, are one. */
export function record<Step>(history: History<Step>, step: Step, name?: string): History<Step> {
  const at = Date.now();
  const { gesture } = history;
  const joins = gesture !== null && gesture.name === name && at - gesture.at < GESTURE_PAUSE_MS;
  const past = joins ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present: step, future: [], gesture: name ? { name, at } : null };
}

export function undo<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const step = past.at(-1);
  if (step === undefined) return history;
  return { past: past.slice(0, -1), present: step, future: [present, ...future], gesture: null };
}

export function redo<Step>(history: History<Step>): History<Step> {
  const [step, ...future] = history.future;
  if (step === undefined) return history;
  return { past: [...history.past, history.present], present: step, future, gesture: null };
}
