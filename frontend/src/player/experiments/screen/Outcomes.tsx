import { spoken } from "../../../model/wording";
import type { Design } from "../design";
import {
  countedEntities,
  extinctions,
  isCutShort,
  type Quantity,
  spellFigure,
  spreadAt,
} from "../quantities";
import type { RunRecord } from "../recording";
import type { Group } from "./figures";

interface OutcomesProps {
  design: Design;
  groups: readonly Group[];
  quantity: Quantity;
  shares: readonly Quantity[];
}

const MOST_ROWS = 200;

/** For each value: the mean at the end, and how often each entity died out or each ending came. */
export function Outcomes({ design, groups, quantity, shares }: OutcomesProps) {
  const [first, second] = design.vary;
  const columns = quantity.isShare ? shares : [quantity, ...shares];
  const allLasted =
    countedEntities(design).length > 0 &&
    extinctions(
      design,
      groups.flatMap(({ records }) => records),
    ).length === 0;
  const fixed =
    second && `, with ${spoken(second.name)} ${second.values[groups[0]?.places[1] ?? 0]}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may have to be scrolled
    <section className="experiment-outcomes" aria-label="Outcomes" tabIndex={0}>
      <p>
        At the end{fixed}: {quantity.isShare ? "in how many runs" : "mean ± standard deviation"}.{" "}
        {allLasted && "None that is counted died out."}
        {groups.length > MOST_ROWS && ` These are the first ${MOST_ROWS} values.`}
      </p>
      <table>
        <thead>
          <tr>
            {first && <th scope="col">{spoken(first.name)}</th>}
            {columns.map(({ label }) => (
              <th key={label} scope="col">
                <bdi>{label}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.slice(0, MOST_ROWS).map(({ value, records, isChosen }) => (
            <tr key={value ?? ""} aria-current={first && isChosen}>
              {first && <th scope="row">{value}</th>}
              {columns.map((column) => (
                <td key={column.label}>{records.length > 0 && cellOf(column, records, design)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function cellOf(quantity: Quantity, records: readonly RunRecord[], { ticks }: Design): string {
  const { mean, deviation, count } = spreadAt(quantity, records, ticks);
  if (quantity.isShare) return `${Math.round((mean * count) / 100)} of ${count}`;
  const spread = count > 1 ? ` ± ${spellFigure(deviation)}` : "";
  const among = count > 0 && count < records.length ? ` in ${count} of ${records.length}` : "";
  return spellFigure(mean) + spread + among + (records.some(isCutShort) ? "*" : "");
}
