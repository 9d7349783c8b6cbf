import { useMemo, useState } from "react";
import { create } from "zustand";
import { breed } from "../../api/ideas";
import type { Variation } from "../../api/types";
import { counted, labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { Isolated } from "../../ui/Isolated";
import { useDraftEditor, useDraftState, useFortress, useLevel } from "../draft/hooks";
import type { IdeaProps } from "./results/adopting";
import { Offer } from "./results/Offer";
import { Searching } from "./results/Searching";

const MAP = "the map"; // beside the glyphs, which are one character each
const NO_LOCKS: string[] = [];
/** For each opening of a draft. They outlast the dialog. */
const useLocks = create<Record<number, string[]>>(() => ({}));

export function Breeding({ onDone }: IdeaProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const level = useLevel();
  // The dialog stands in front of the studio's own notice.
  const notice = useDraftState((state) => state.notice);
  const opening = useDraftState((state) => state.opening);
  const locks = useLocks((state) => state[opening]) ?? NO_LOCKS;
  const setLocks = (locks: string[]) => useLocks.setState({ [opening]: locks });
  const [picked, setPicked] = useState<Variation[]>([]);
  const search = useMemo(() => {
    const glyphs = fortress.entities.map(({ glyph }) => glyph).filter((one) => locks.includes(one));
    return breed(fortress, level, glyphs, locks.includes(MAP));
  }, [fortress, level, locks]);

  const lock = (name: string, label: string) => (
    <Check
      key={name}
      label={label}
      meaning={
        name === MAP
          ? "Keep the walls and where everyone starts"
          : "Keep its rules and where it starts"
      }
      checked={locks.includes(name)}
      onChange={(on) => setLocks(on ? [...locks, name] : locks.filter((other) => other !== name))}
    />
  );

  function pick(variation: Variation) {
    const changed = draftEditor.edit(() => variation.fortress);
    if (changed) setPicked([...picked, variation]);
  }

  function undo() {
    draftEditor.undo();
    setPicked(picked.slice(0, -1));
  }

  return (
    <>
      <div className="steering small">
        <fieldset className="locks">
          <legend className="muted">Lock</legend>
          {lock(MAP, MAP)}
          {fortress.entities.map((entity) => lock(entity.glyph, labelOf(entity)))}
        </fieldset>
        <Button className="chip push" onClick={() => setLocks([...locks])}>
          Breed others
        </Button>
      </div>
      {picked.length > 0 && (
        <div className="steering notice small">
          <p role="status">
            You have picked {counted(picked.length, "variation")}. These are bred from the latest.{" "}
            {notice && <Isolated text={notice.message} />}
          </p>
          <Button className="chip push" onClick={undo}>
            Undo the last
          </Button>
          <Button className="chip" onClick={onDone}>
            Done
          </Button>
        </div>
      )}
      <Searching search={search} label="Breeding variations…">
        {(variations) => (
          <ul className="offers">
            {variations.length === 0 && (
              <li>
                None of the changes that were tried made a difference.
                {locks.length > 0 && " Try unlocking something."}
              </li>
            )}
            {variations.map((variation, place) => (
              <Offer
                key={variation.changes.join()}
                fortress={variation.fortress}
                title={`Variation ${place + 1}`}
                action="Pick"
                onTake={() => pick(variation)}
              >
                <Changes variation={variation} />
              </Offer>
            ))}
          </ul>
        )}
      </Searching>
    </>
  );
}

function Changes({ variation: { summary, changes } }: { variation: Variation }) {
  return (
    <>
      <p>{summary}</p>
      {changes.join() !== summary && (
        <details className="muted">
          <summary>What changed</summary>
          {changes.map((change) => (
            <p key={change}>{change}</p>
          ))}
        </details>
      )}
    </>
  );
}
