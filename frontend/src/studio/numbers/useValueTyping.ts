import { useState } from "react";
import { type Fault, judge } from "../../model/values/faults";
import type { Naming } from "../../model/values/naming";
import type { Amount } from "../../model/values/reader";
import type { Slot } from "../../model/vocabulary";
import { isSame } from "../draft/equality";

interface Typed {
  readonly text: string;
  /** What stood before the typing began. */
  readonly original: Amount;
  /** What the slot should hold now. If it holds anything else, the text is out of date. */
  readonly held: readonly Amount[];
  readonly owner?: string;
}

const REFUSED: Fault = { message: "That value has not been taken." };

/** Each keystroke that leaves a good value is an edit. Any other text is kept, but not used. */
export function useValueTyping(
  value: Amount,
  onChange: (value: Amount) => unknown,
  naming: Naming,
  slot?: Slot,
) {
  const [latest, setTyped] = useState<Typed | null>(null);
  const owner = naming.owner?.glyph;
  const isCurrent = latest?.owner === owner && latest?.held.some((one) => isSame(one, value));
  const typed = isCurrent ? latest : null;
  const verdict = typed && judge(typed.text, naming, slot);
  const fault = verdict?.fault ?? (verdict && !isSame(verdict.value, value) ? REFUSED : undefined);
  const original = typed?.original ?? value;

  function offer(text: string, meant: Amount) {
    // The edit may be refused.
    setTyped({ text, original, owner, held: [meant, value] });
    if (!isSame(meant, value)) onChange(meant);
  }

  return {
    text: typed?.text ?? naming.write(value),
    isTyped: typed !== null,
    fault,
    original,
    /** What an input method shows before its user has chosen is not `settled`. */
    type(text: string, settled = true) {
      offer(text, (settled ? judge(text, naming, slot).value : undefined) ?? value);
    },
    /** Bad text stays on show. Or else 150 would leave 15, the last part of it that was good. */
    leave() {
      if (typed && fault) offer(typed.text, original);
      else setTyped(null);
    },
    drop: () => setTyped(null),
  };
}
