import type { Expression } from "../../../api/types";
import { joined, type Piece } from "../../../model/wording";
import { ValueField } from "../../numbers/ValueField";
import { SlotButton } from "../../widgets/SlotButton";
import type { LineEditor, Position } from "./lineEditor";
import { SpeechField } from "./SpeechField";

interface PhraseSlotsProps {
  editor: LineEditor;
  position: Position;
  pieces: readonly Piece[];
}

/** Fixed words: what goes before those that are pressed, and what comes after. */
const AROUND_THE_VERB = /^(\s*(?:if )?)(.*?)(\s*)$/s;
/** A field shows where speech begins and ends. */
const QUOTES = /[“”]/g;

/** An action or a part of a condition. Its verb opens its menu, and each argument is a slot. */
export function PhraseSlots({ editor, position, pieces }: PhraseSlotsProps) {
  const verb = verbOf(pieces, position);

  function shown(piece: Piece) {
    const { argument, unit } = piece;
    const words = argument ? piece.words : piece.words.replace(QUOTES, "");
    if (piece === verb) {
      const [, before, pressed, after] = AROUND_THE_VERB.exec(words) ?? [];
      return (
        <>
          {before}
          <SlotButton onOpen={(spot) => editor.change(position, spot)}>{pressed}</SlotButton>
          {after}
        </>
      );
    }
    if (!argument) return words;
    const { slot, value } = argument;
    const label = joined(pieces.map((one) => (one === piece ? { words: `…${unit}` } : one)));
    if (slot.type === "text")
      return <SpeechField editor={editor} position={position} slot={slot} />;
    if (slot.type === "value" || slot.type === "number") {
      return (
        <>
          <ValueField
            label={label}
            value={value as number | Expression}
            owner={editor.machine.entity}
            slot={slot}
            onChange={(typed) => editor.type(position, slot, typed)}
          />
          {unit}
        </>
      );
    }
    return <SlotButton onOpen={(spot) => editor.fill(position, slot, spot)}>{words}</SlotButton>;
  }

  // Keyed by what they are, so that a control keeps the focus when the words round it change.
  return [...pieces.entries()].map(([place, piece]) => (
    <span key={piece === verb ? "verb" : (piece.argument?.slot.field ?? place)}>
      {shown(piece)}
    </span>
  ));
}

/** An action begins with its verb. In a condition it is the longest stretch of fixed words. */
function verbOf(pieces: readonly Piece[], { list }: Position): Piece | undefined {
  const fixed = pieces.filter(({ argument }) => !argument);
  const lengthOf = ({ words }: Piece) => AROUND_THE_VERB.exec(words)?.[2]?.length ?? 0;
  return list === "actions" ? fixed[0] : fixed.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
}
