import { useId, useState } from "react";
import { readTags, tagsError, tagsOnOffer, withTags } from "../../model/tags";
import { TextField } from "../../ui/controls/fields";
import { useDraftEditor, useFortress } from "../draft/hooks";
import "./tagsField.css";

/** The draft's tags. The usual ones are offered once the field has been entered. */
export function TagsField() {
  const draftEditor = useDraftEditor();
  const { tags = [] } = useFortress();
  const id = useId();
  // They stay, since buttons that left with the focus would move whatever is being pressed.
  const [offering, setOffering] = useState(false);
  const [fault, setFault] = useState<string | null>(null);

  function setTags(typed: string) {
    draftEditor.edit((fortress) => withTags(fortress, readTags(typed)), "tags");
  }

  function add(tag: string, button: HTMLElement) {
    const neighbour = button.nextElementSibling ?? button.previousElementSibling;
    const stays = tagsOnOffer([...tags, tag]).length > 0 && neighbour instanceof HTMLElement;
    (stays ? neighbour : document.getElementById(id))?.focus();
    setFault(null);
    setTags([...tags, tag].join());
  }

  return (
    <div className="field whole" data-setting="tags">
      <label htmlFor={id}>Tags</label>
      <TextField
        id={id}
        value={tags.join(", ")}
        placeholder="Such as puzzle, maze"
        autoCapitalize="none"
        read={tidyTags}
        onEdit={setTags}
        onFocus={() => setOffering(true)}
        onInput={({ currentTarget }) => setFault(tagsError(readTags(currentTarget.value)))}
      />
      {fault && (
        <small role="alert" data-severity="error">
          {fault}
        </small>
      )}
      {offering && (
        <div className="usual-tags">
          {tagsOnOffer(tags).map((tag) => (
            <button
              key={tag}
              type="button"
              className="chip small"
              aria-label={`Add the tag ${tag}`}
              onClick={({ currentTarget }) => add(tag, currentTarget)}
            >
              {tag}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function tidyTags(typed: string): string | undefined {
  const tags = readTags(typed);
  return tagsError(tags) ? undefined : tags.join(", ");
}
