import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Declaration, Entity } from "../../api/types";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { NumberField } from "../../ui/controls/fields";
import { Warning } from "../checks/Warning";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { changeNumber, declarationError, declareNumber, PLAIN_NUMBER } from "../edits/numbers";
import { removeNumber } from "../edits/numbers/removal";
import { renameNumber, renamingError } from "../edits/numbers/renaming";
import { Confirm } from "../widgets/Confirm";
import { NumberDialog } from "./NumberDialog";
import { leadFor, noteOnAdding, noteOnRenaming, spellFate, traitsOf } from "./notes";
import { ValueField } from "./ValueField";

interface NumberListProps {
  /** With none, they are the world's. */
  owner?: Entity;
  addLabel: string;
}

type Asking = { readonly to: "add" } | { readonly to: "change" | "delete"; readonly name: string };

/** A sentence for each number, whose name opens all else about it. */
export function NumberList({ owner, addLabel }: NumberListProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const [asking, setAsking] = useState<Asking | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const { numbers = [] } = owner ?? fortress;
  const glyph = owner?.glyph;
  const asked = numbers.find(({ name }) => asking && "name" in asking && asking.name === name);
  const close = () => setAsking(null);

  /** The focus goes on to the last of what `next` selects. */
  function finish(edit: Parameters<typeof draftEditor.edit>[0], next?: string) {
    flushSync(() => {
      close();
      draftEditor.edit(edit);
    });
    if (next) [...(list.current?.querySelectorAll<HTMLElement>(next) ?? [])].at(-1)?.focus();
  }

  function add({ name, ...settings }: Declaration) {
    finish((old) => declareNumber(old, name, glyph, settings), "input");
  }

  function change(name: string, { name: to, ...settings }: Declaration) {
    finish((old) => renameNumber(changeNumber(old, name, glyph, settings), name, to, glyph));
  }

  function remove(name: string) {
    finish((old) => removeNumber(old, name, glyph).fortress, "button");
  }

  return (
    <>
      <ul ref={list} className="number-list">
        {[...numbers.entries()].map(([place, number]) => (
          <li key={place}>
            <Sentence
              number={number}
              owner={owner}
              onOpen={() => setAsking({ to: "change", name: number.name })}
            />
            <Warning on={number} />
          </li>
        ))}
        <li>
          <Button className="chip" aria-haspopup="dialog" onClick={() => setAsking({ to: "add" })}>
            {addLabel}
          </Button>
        </li>
      </ul>
      {asking?.to === "add" && (
        <NumberDialog
          title="Add a number"
          action="Add"
          number={{ name: "", ...PLAIN_NUMBER }}
          isOwn={Boolean(owner)}
          errorFor={(name) => declarationError(fortress, name, glyph)}
          noteFor={(name) => noteOnAdding(fortress, name, owner)}
          onSave={add}
          onClose={close}
        />
      )}
      {asked && asking?.to === "change" && (
        <NumberDialog
          title={`The number ${asked.name}`}
          action="Save"
          number={asked}
          isOwn={Boolean(owner)}
          errorFor={(name) => renamingError(fortress, asked.name, name, glyph)}
          noteFor={(name) => noteOnRenaming(fortress, asked.name, name, owner)}
          onSave={(edited) => change(asked.name, edited)}
          onDelete={() => setAsking({ to: "delete", name: asked.name })}
          onClose={close}
        />
      )}
      {asked && asking?.to === "delete" && (
        <Deletion
          name={asked.name}
          owner={glyph}
          onConfirm={() => remove(asked.name)}
          onClose={close}
        />
      )}
    </>
  );
}

interface SentenceProps {
  number: Declaration;
  owner?: Entity;
  onOpen: () => void;
}

function Sentence({ number, owner, onOpen }: SentenceProps) {
  const draftEditor = useDraftEditor();
  const { name, start, least, most } = number;
  const label = `${name} starts at`;
  const traits = traitsOf(number);
  const setStart = (start: Declaration["start"]) =>
    draftEditor.edit(
      (old) => changeNumber(old, name, owner?.glyph, { start }),
      `start ${owner?.glyph} ${name}`,
    );
  return (
    <p>
      <Button className="slot" aria-haspopup="dialog" onClick={onOpen}>
        <bdi>{name}</bdi>
      </Button>{" "}
      starts at{" "}
      {owner ? (
        <ValueField label={label} value={start} owner={owner} onChange={setStart} />
      ) : (
        <NumberField
          aria-label={label}
          value={Number(start)}
          bounds={[least ?? -LIMITS.number, most ?? LIMITS.number]}
          onEdit={setStart}
        />
      )}{" "}
      {traits && <span className="muted">({traits})</span>}
    </p>
  );
}

interface DeletionProps {
  name: string;
  owner?: string;
  onConfirm: () => void;
  onClose: () => void;
}

function Deletion({ name, owner, ...answers }: DeletionProps) {
  const removal = removeNumber(useFortress(), name, owner);
  return (
    <Confirm
      title={`Delete ${name}?`}
      lead={leadFor(removal)}
      losses={removal.fates.map(spellFate)}
      action="Delete"
      {...answers}
    />
  );
}
