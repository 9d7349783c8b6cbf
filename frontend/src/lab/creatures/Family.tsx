import type { ReactNode } from "react";
import type { Creature, Kin } from "../../api/types";
import { Button } from "../../ui/controls/Button";

const GENERATIONS = 3;

interface FamilyProps {
  creature: Creature;
  living: readonly number[];
  onPick: (id: number) => void;
}

/** Ancestors above it and children below. Those who live can be picked. */
export function Family({ creature: { id, family }, living, onPick }: FamilyProps) {
  const member = (kin: Kin) => (
    <Button
      className="kin"
      aria-current={kin.id === id}
      aria-label={`Creature ${kin.id}`}
      title={`Born at step ${kin.born}`}
      disabled={!living.includes(kin.id)}
      onClick={() => onPick(kin.id)}
    >
      <span style={{ background: kin.colour }} />
      {kin.id}
    </Button>
  );

  function branch(of: number, depth: number): ReactNode {
    const kin = family.find((one) => one.id === of);
    if (!kin) return null;
    const parents =
      depth < GENERATIONS ? kin.parents.flatMap((one) => branch(one, depth + 1) ?? []) : [];
    return (
      <li key={of}>
        {parents.length > 0 && <ul>{parents}</ul>}
        {member(kin)}
      </li>
    );
  }

  const children = family.filter(({ parents }) => parents.includes(id));
  return (
    <div className="pedigree">
      <ul aria-label="Ancestors">{branch(id, 0)}</ul>
      {children.length > 0 && (
        <ul aria-label="Children">
          {children.map((child) => (
            <li key={child.id}>{member(child)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
