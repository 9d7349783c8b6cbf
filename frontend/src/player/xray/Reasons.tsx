import type { LinkedEdge } from "../../engine/program";
import type { World } from "../../engine/world";
import { present } from "../../model/present";
import { counted, type Wording } from "../../model/wording";
import type { Subject } from "../run/subject";

interface ReasonsProps {
  world: World;
  subject: Subject;
  wording: Wording;
  heat: boolean;
}

const SIGNS = { followed: "✓", "not met": "✗", "not tried": "·" };
const MOST_SHOWN = 100; // and the one that was followed, wherever it stands

/** Each edge of the node at which the subject took its last turn, in the order of trying. */
export function Reasons({
  world,
  subject: { trial, instance, lastSeen },
  wording,
  heat,
}: ReasonsProps) {
  if (!trial) {
    const stuck = instance?.node.edges.length === 0;
    const why = stuck ? "No edge leaves this node." : "It has not tried an edge yet.";
    return instance && <p className="muted">{why}</p>;
  }
  const { node, findings } = trial;
  const { definition } = lastSeen.entity;
  const labelOf = ({ number }: LinkedEdge) => wording.keywords(present(definition.edges[number]));
  const followed = node.edges[findings.findIndex(({ held }) => held)];
  const shown = [...node.edges.entries()].filter(
    ([place, edge]) => place < MOST_SHOWN || edge === followed,
  );
  return (
    <>
      <p className="muted">
        In tick {world.tick}, while {wording.node(definition, node.number, "doing")}:
      </p>
      <ol className="reasons" aria-label="Reasons">
        {shown.map(([place, edge]) => {
          const finding = findings[place];
          const verdict = edge === followed ? "followed" : finding ? "not met" : "not tried";
          return (
            <li key={edge.number} data-verdict={verdict}>
              <span className="tag" role="img" aria-label={verdict} title={verdict}>
                {SIGNS[verdict]}
              </span>{" "}
              <strong>{labelOf(edge)}</strong> → {wording.outcome(definition, edge.number)}:{" "}
              <span className="reason">
                {finding?.reason ?? `outranked by ${labelOf(present(followed))}`}
              </span>
              {heat && ` (${counted(world.edgeUses[edge.serial] ?? 0, "use")})`}
            </li>
          );
        })}
        {node.edges.length > shown.length && <li>and {node.edges.length - shown.length} more</li>}
      </ol>
    </>
  );
}
