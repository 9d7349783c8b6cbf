import { useCallback, useState } from "react";
import { borrowEntity, fetchBackpack } from "../../../api/client";
import type { BackpackItem, Borrowed } from "../../../api/types";
import { labelOf, Wording } from "../../../model/wording";
import { Button } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/Select";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { useAnswer } from "../../../ui/hooks/useAnswer";
import { useDraftEditor, useFortress } from "../../draft/hooks";
import { addToCast, Newcomers } from "./newcomers";

type Bindings = Borrowed["bindings"];

/** Shows how an entity from the backpack would fit in, before it does. */
export function BorrowDialog({ itemId, onClose }: { itemId: string; onClose: () => void }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const [chosen, setChosen] = useState<Bindings>({});
  const [before, setBefore] = useState<Borrowed | null>(null);
  const backpack = useAnswer(fetchBackpack);
  const answer = useAnswer(
    useCallback(() => borrowEntity(itemId, fortress, chosen), [itemId, fortress, chosen]),
  );
  const result = answer instanceof Error ? null : answer;
  // The last answer stays on show while the next is on its way.
  const shown = result ?? before;
  const item = backpack instanceof Error ? null : backpack?.find(({ id }) => id === itemId);

  return (
    <Dialog title={item ? `Add ${labelOf(item.entity)}` : "From your backpack"} onClose={onClose}>
      <div className="form">
        {shown && item && (
          <>
            <Newcomers grown={shown} />
            <Targets
              item={item}
              bindings={{ ...shown.bindings, ...pick(chosen, shown.bindings) }}
              onBind={(bindings) => {
                setBefore(shown);
                setChosen(bindings);
              }}
            />
          </>
        )}
        {answer instanceof Error && (
          <p role="alert" data-severity="error">
            {answer.message}
          </p>
        )}
        <p className="actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button
            // It takes the focus once it can be pressed.
            key={String(shown !== null)}
            autoFocus
            className="button primary"
            disabled={!result}
            onClick={() => {
              onClose();
              if (result) addToCast(draftEditor, result);
            }}
          >
            Add to the cast
          </Button>
        </p>
      </div>
    </Dialog>
  );
}

interface TargetsProps {
  item: BackpackItem;
  bindings: Bindings;
  onBind: (bindings: Bindings) => void;
}

function Targets({ item, bindings, onBind }: TargetsProps) {
  const { entities } = useFortress();
  const old = new Wording([item.entity, ...item.companions]);
  return Object.entries(bindings).map(([target, binding]) => {
    const name = old.label(target) || target;
    const along = item.companions.some(({ glyph }) => glyph === target);
    return (
      <div key={target} className="field">
        <p>
          Its rules mention <bdi>{name}</bdi>. Who should that be here?
        </p>
        <Select
          label={`In place of ${name}`}
          options={[
            ...entities.map((entity) => [entity.glyph, labelOf(entity)] as const),
            ["itself", `Another ${labelOf(item.entity)}`],
            ...(along ? [["along", `Bring ${name} along`] as const] : []),
          ]}
          chosen={binding}
          onChoose={(to) => onBind({ ...bindings, [target]: to })}
        />
      </div>
    );
  });
}

function pick(bindings: Bindings, among: Bindings): Bindings {
  return Object.fromEntries(Object.entries(bindings).filter(([target]) => target in among));
}
