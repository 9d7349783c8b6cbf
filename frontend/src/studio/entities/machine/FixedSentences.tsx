import type { Entity } from "../../../api/types";
import type { Wording } from "../../../model/wording";
import { Warning } from "../../checks/Warning";
import { InText } from "../../widgets/InText";

/** An entity's numbers and whenever rules, which no menu edits. */
export function FixedSentences({ entity, wording }: { entity: Entity; wording: Wording }) {
  const { numbers = [], whenever = [] } = entity;
  const lines = [
    ...numbers.map((number) => ({ part: number, words: wording.declaration(number) })),
    ...whenever.map((rule) => ({ part: rule, words: wording.whenever(rule) })),
  ];
  return [...lines.entries()].map(([place, { part, words }]) => (
    <li key={place} className="rule-line">
      <p>
        {words} <InText />
      </p>
      <Warning on={part} />
    </li>
  ));
}
