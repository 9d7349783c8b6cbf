import { useId, useMemo } from "react";
import type { Fortress } from "../../../api/types";
import { Naming, numbersOf } from "../../../model/values/naming";
import { tryOrNull } from "../../../ui/browser/storage";
import { Button } from "../../../ui/controls/Button";
import { countsIn } from "../form";
import type { Laboratory } from "../laboratory";
import { readMeasure, SUMMARIES } from "../measures";

/** The counts and the world's numbers are on offer. Anything else can be typed. */
export function MeasureChooser({ laboratory }: { laboratory: Laboratory }) {
  const { form, playback } = laboratory;
  const { fortress } = playback.program;
  const list = useId();
  const offers = useMemo(() => {
    const program = tryOrNull(() => playback.program.atLevel(form.level)) ?? playback.program;
    const numbers = fortress.numbers?.filter(({ slider }) => !slider) ?? [];
    return [...countsIn(program), ...numbers.map(({ name }) => name)];
  }, [playback, fortress, form.level]);
  const suggestions = useMemo(() => suggestionsFor(fortress), [fortress]);

  function toggle(text: string) {
    const others = form.measures.filter((other) => other !== text);
    laboratory.edit({ measures: form.measures.includes(text) ? others : [...others, text] });
  }

  return (
    <fieldset className="field">
      <legend>Measure</legend>
      <div className="chips">
        {[...new Set([...offers, ...form.measures])].map((text) => (
          <Button
            key={text}
            className="chip"
            aria-pressed={form.measures.includes(text)}
            onClick={() => toggle(text)}
          >
            <bdi>{tryOrNull(() => readMeasure(text, fortress).label) ?? text}</bdi>
          </Button>
        ))}
      </div>
      <div className="experiment-adder">
        <input
          aria-label="Another measure"
          placeholder={suggestions[0]}
          list={list}
          autoComplete="off"
          value={laboratory.typedMeasure}
          onChange={({ target }) => laboratory.typeMeasure(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            laboratory.addMeasure();
          }}
        />
        <Button className="chip" onClick={() => laboratory.addMeasure()}>
          Add
        </Button>
      </div>
      {form.measures.some((text) => /^\D.* \/ /.test(text)) && (
        <span className="muted">Division rounds down. For a percentage, start with “100 *”.</span>
      )}
      <datalist id={list}>
        {suggestions.map((text) => (
          <option key={text} value={text} />
        ))}
      </datalist>
    </fieldset>
  );
}

function suggestionsFor(fortress: Fortress): string[] {
  const naming = new Naming(fortress);
  const own = fortress.entities.flatMap((entity) =>
    numbersOf(entity).map((name) => `${name} of ${naming.label(entity.glyph)}`),
  );
  const ages = fortress.entities.map(({ glyph }) => `mean age of ${naming.label(glyph)}`);
  return [...SUMMARIES.flatMap((summary) => own.map((one) => `${summary} ${one}`)), ...ages];
}
