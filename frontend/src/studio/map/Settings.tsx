// biome-ignore-all lint/a11y/noLabelWithoutControl: each label holds one of our fields

import { showSprites, useLook } from "../../board/useLook";
import { tidy } from "../../model/characters";
import { hasSprites } from "../../model/look";
import { FONTS, LIMITS, RANDOM_SEED, RULES } from "../../model/vocabulary";
import { Check } from "../../ui/controls/Check";
import { NumberField, TextArea, TextField } from "../../ui/controls/fields";
import { Options } from "../../ui/controls/Options";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { Fold } from "../widgets/Fold";
import { TagsField } from "../widgets/TagsField";

const FONT_OPTIONS = Object.entries(FONTS).map(([font, family]) => {
  const sample = (
    <span key={font} style={{ fontFamily: `"${family}"` }}>
      {family}
    </span>
  );
  return [font, sample] as const;
});
const RULE_OPTIONS = Object.keys(RULES).map((rules) => [rules, rules] as const);

function useText() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  return (key: "name" | "notes" | "seed") => ({
    value: fortress[key],
    maxLength: LIMITS[key],
    onEdit: (value: string) => draftEditor.set({ [key]: value }, key),
  });
}

export function NameAndNotes() {
  const text = useText();
  return (
    <section className="settings panel small" aria-label="Settings">
      <label className="field whole" data-setting="name">
        Name
        <TextField placeholder="Untitled" read={tidy} {...text("name")} />
      </label>
      <label className="field whole" data-setting="notes">
        Notes
        <TextArea
          rows={2}
          placeholder="What happens here, or how to win"
          read={tidy}
          {...text("notes")}
        />
      </label>
      <TagsField />
    </section>
  );
}

export function MoreSettings() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const text = useText();
  const { sprites } = useLook(fortress.font);

  function restoreSprites() {
    showSprites(true);
    draftEditor.notify(null);
  }

  function setFont(font: string) {
    draftEditor.set({ font });
    if (!sprites || !hasSprites(fortress)) return;
    showSprites(false);
    draftEditor.notify({
      message: "The boards now show glyphs, so that you see the font.",
      offer: { label: "Show sprites", take: restoreSprites },
    });
  }

  /** The JSON form leaves it out while it is on. */
  function setHints(on: boolean) {
    draftEditor.edit(({ hints: _, ...rest }) => (on ? rest : { ...rest, hints: false }));
  }

  return (
    <Fold title="More settings" summary="seed, font, rule set, inactivity, hints">
      <div className="settings">
        <div className="field" data-setting="seed">
          <label className="field">
            Seed
            <TextField read={(typed) => tidy(typed) || undefined} {...text("seed")} />
          </label>
          <Check
            label="A new seed for each run"
            meaning="With a fixed seed, the random choices are the same in every run"
            checked={fortress.seed === RANDOM_SEED}
            onChange={(random) => draftEditor.set({ seed: random ? RANDOM_SEED : "1" })}
          />
        </div>
        <div className="field whole" data-setting="font">
          Font for glyphs
          <Options label="Font" options={FONT_OPTIONS} chosen={fortress.font} onChoose={setFont} />
        </div>
        <div className="field" data-setting="rules">
          Rule set
          <Options
            label="Rule set"
            options={RULE_OPTIONS}
            chosen={fortress.rules}
            onChoose={(rules) => draftEditor.set({ rules })}
          />
          <span className="muted">{RULES[fortress.rules]}</span>
        </div>
        <label className="field" data-setting="inactive_limit">
          Inactivity limit
          <span>
            <NumberField
              value={fortress.inactive_limit}
              bounds={[1, LIMITS.inactive_limit]}
              onEdit={(n) => draftEditor.set({ inactive_limit: n }, "inactive_limit")}
            />
          </span>
          <span className="muted">A run ends after this many ticks in which nothing happens.</span>
        </label>
        <div className="field" data-setting="hints">
          <Check
            label="Hints"
            meaning="The play screen has a Hint button"
            checked={fortress.hints !== false}
            onChange={setHints}
          />
          <span className="muted">A player may ask the solver for the next move.</span>
        </div>
      </div>
    </Fold>
  );
}
