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
  /** What the slot held when last seen, and what it was then asked to hold. */
  readonly held: Amount;
  readonly asked: Amount;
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
  const typed = latest && latest.owner === owner ? following(latest, value) : null;
  if (typed !== latest) setTyped(typed);
  const verdict = typed && judge(typed.text, naming, slot);
  const fault = verdict?.fault ?? (verdict && !isSame(verdict.value, value) ? REFUSED : undefined);
  const original = typed?.original ?? value;

  function offer(text: string, meant: Amount) {
    setTyped({ text, original, owner, held: value, asked: meant });
    if (!isSame(meant, value)) onChange(meant);
  }

  return {
    text: typed?.text ?? naming.write(value),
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

/** Any change but the one asked for, such as an Undo, puts the text out of date. */
function following(typed: Typed, value: Amount): Typed | null {
  if (isSame(typed.held, value)) return typed;
  return isSame(typed.asked, value) ? { ...typed, held: value } : null;
}
