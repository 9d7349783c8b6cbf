import { type KeyboardEvent, useId, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Declaration, Entity, Fortress } from "../../api/types";
import { judge } from "../../model/values/faults";
import type { Literal } from "../../model/values/literals";
import { Naming } from "../../model/values/naming";
import type { Amount } from "../../model/values/reader";
import { WORD_CHARACTER } from "../../model/values/scanner";
import { type Suggestion, suggest } from "../../model/values/suggestions";
import type { Slot } from "../../model/vocabulary";
import { historyKey, isComposing, leaveToInputMethod } from "../../ui/input/keys";
import { isSame } from "../draft/equality";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { declarationError, declareNumber } from "../edits/numbers";
import { NumberDialog } from "./NumberDialog";
import { type Option, OptionList } from "./OptionList";
import { declaringOffers, sliderOffers, sliderUses } from "./offers";
import { sliderFor } from "./sliders";
import { useUnusedNotice } from "./useUnusedNotice";
import { useValueTyping } from "./useValueTyping";
import "./numbers.css";

interface ValueFieldProps {
  label: string;
  value: Amount;
  /** Called at each keystroke that leaves a good value, so give its edit a gesture. */
  onChange: (value: Amount) => unknown;
  /** The entity whose own numbers may be named. */
  owner?: Entity;
  slot?: Slot;
  /** With no owner: "start" allows `random` too, as a scatter does. */
  scope?: "world" | "start";
}

const REST_OF_WORD = new RegExp(`^${WORD_CHARACTER}+`, "u");

/** What the list is about: the text before the caret, or every value, or nothing yet. */
type Seeking = { readonly caret: number } | "all" | null;

/** A value in a sentence, such as `energy / 2`. */
export function ValueField({ label, value, onChange, owner, slot, scope }: ValueFieldProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const naming = useMemo(() => new Naming(fortress, owner, scope), [fortress, owner, scope]);
  const typing = useValueTyping(value, onChange, naming, slot);
  const { text, fault } = typing;
  useUnusedNotice(text, fault, naming.write(value));
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const composing = useRef(false);
  const latestOnChange = useRef(onChange);
  latestOnChange.current = onChange;
  const [focused, setFocused] = useState(false);
  const [seeking, setSeeking] = useState<Seeking>(null);
  const [picked, setPicked] = useState<number | null>(null);
  const [sliding, setSliding] = useState<Literal | null>(null);

  const isPlain = fortress.rules === "classic" || slot?.type === "number";
  const found = focused && !isPlain ? suggestionsFor(seeking, text, naming) : [];
  // Nothing that could follow an undeclared name would mend it.
  const suggestions = found.filter(({ from }) => !fault?.missing || from < text.length);
  const options = focused && !isPlain ? [...suggestions.map(optionFor), ...offers()] : [];
  // A word that is half typed is no fault yet, and Enter finishes it.
  const isHalfTyped = Boolean(fault) && suggestions.length > 0;
  const active = picked ?? (isHalfTyped ? 0 : -1);
  const message = isHalfTyped ? undefined : fault?.message;
  const isOpen = focused && (options.length > 0 || message !== undefined);

  function offers(): Option[] {
    if (fault) return declaringOffers(fault, naming, declare);
    if (suggestions.length > 0) return [];
    const sliders = sliderOffers(value, setSliding);
    if (seeking || typeof value !== "number") return sliders;
    const others = { label: "Other values…", isCommand: true, take: () => seek("all") };
    return [...sliders, ...sliderUses(fortress, (name) => complete(name, "")), others];
  }

  function optionFor({ label, meaning, text: word, from }: Suggestion): Option {
    const after = typeof seeking === "object" && seeking ? text.slice(seeking.caret) : "";
    const take = () => complete(text.slice(0, from) + word, after.replace(REST_OF_WORD, ""));
    return { label, meaning, take };
  }

  function seek(wanted: Seeking) {
    setSeeking(wanted);
    setPicked(null);
  }

  function complete(before: string, after: string) {
    flushSync(() => {
      typing.type(before + after);
      seek({ caret: before.length });
    });
    field.current?.setSelectionRange(before.length, before.length);
  }

  function type({ value: typed, selectionStart }: HTMLInputElement) {
    typing.type(typed, !composing.current);
    seek({ caret: selectionStart ?? typed.length });
  }

  /** The value is set only once the sentence has been drawn anew, with the number declared. */
  function declareAndSet(declared: Fortress, meant: Amount | undefined) {
    draftEditor.asOneStep(() => {
      const isDeclared = flushSync(() => draftEditor.edit(() => declared));
      if (isDeclared && meant !== undefined) latestOnChange.current(meant);
    });
    seek(null);
  }

  function declare(name: string, holder?: string) {
    const declared = declareNumber(fortress, name, holder);
    declareAndSet(declared, judge(text, new Naming(declared, owner, scope), slot).value);
  }

  function makeSlider({ replaced }: Literal, { name, ...settings }: Declaration) {
    flushSync(() => setSliding(null));
    const declared = declareNumber(fortress, name, undefined, settings);
    declareAndSet(declared, replaced({ kind: "number", number: name }));
  }

  function onKeyDown({ nativeEvent: event, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (isComposing(event)) return leaveToInputMethod(event);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length > 0) {
      event.preventDefault();
      const from = active < 0 && step < 0 ? 0 : active;
      setPicked((from + step + options.length) % options.length);
    } else if (event.key === "Enter") {
      event.preventDefault();
      if (options[active]) return options[active].take();
      if (fault) return typing.type(text);
      typing.drop();
      seek(null);
    } else if (event.key === "Escape") {
      flushSync(() => currentTarget.blur());
      typing.drop();
    } else if (historyKey(event)) {
      // Text that never became a value is in no history, so dropping it is the whole undo.
      if (fault && isSame(typing.original, value)) event.preventDefault();
      typing.drop();
      seek(null);
    }
  }

  return (
    <>
      <span className="value-field" data-text={text}>
        <input
          ref={field}
          role="combobox"
          size={1}
          dir="ltr"
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          aria-label={label}
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={isOpen ? id : undefined}
          aria-activedescendant={options[active] && `${id}-${active}`}
          aria-describedby={(focused ? message : fault) && `${id}-message`}
          aria-invalid={Boolean(focused ? message : fault)}
          value={text}
          onChange={({ currentTarget }) => type(currentTarget)}
          onCompositionStart={() => {
            composing.current = true;
          }}
          onCompositionEnd={({ currentTarget }) => {
            composing.current = false;
            type(currentTarget);
          }}
          onFocus={({ currentTarget }) => {
            setFocused(true);
            if (!fault && typeof value === "number") currentTarget.select();
          }}
          onBlur={() => {
            setFocused(false);
            seek(null);
            typing.leave();
          }}
          onKeyDown={onKeyDown}
        />
      </span>
      {isOpen && (
        <OptionList
          {...{ id, field, message, options, active }}
          isAside={!fault && suggestions.length === 0}
        />
      )}
      {fault && !focused && (
        <small id={`${id}-message`} data-severity="error">
          {" "}
          (still <bdi>{naming.write(value)}</bdi>)
        </small>
      )}
      {sliding && (
        <NumberDialog
          title="Make this a slider"
          action="Make the slider"
          errorFor={(name) => declarationError(fortress, name)}
          number={sliderFor(
            fortress,
            sliding.number,
            owner,
            value === sliding.number ? slot : undefined,
          )}
          onSave={(slider) => makeSlider(sliding, slider)}
          onClose={() => setSliding(null)}
        />
      )}
    </>
  );
}

function suggestionsFor(seeking: Seeking, text: string, naming: Naming): Suggestion[] {
  if (seeking === null) return [];
  return suggest(seeking === "all" ? "" : text.slice(0, seeking.caret), naming);
}
