import type { LinkedEdge } from "../../engine/program";
import type { RunState } from "../../engine/runState";
import { required } from "../../model/required";
import { counted, labelOf, type Wording } from "../../model/wording";
import { changeSince, type Finding } from "../debugging/reasons";
import type { Subject } from "../debugging/subject";

interface ReasonsProps {
  state: RunState;
  subject: Subject;
  wording: Wording;
  heat: boolean;
}

const SIGNS = { followed: "✓", "not met": "✗", "not tried": "·" };
const MOST_SHOWN = 100; // and the one that was followed, wherever it stands

/** Each edge of the node at which the subject took its last turn, in the order of trying. */
export function Reasons({ state, subject: { trial, instance }, wording, heat }: ReasonsProps) {
  if (!trial) {
    const stuck = instance?.node.edges.length === 0;
    const why = stuck ? "No edge leaves this node." : "It has not tried an edge yet.";
    return instance && <p className="muted">{why}</p>;
  }
  const { entity, node, cell, findings } = trial;
  const { definition } = entity;
  const pushed = instance && (instance.x !== cell.x || instance.y !== cell.y);
  const keywordsOf = ({ number }: LinkedEdge) =>
    wording.keywords(required(definition.edges[number]));
  const followed = node.edges[findings.findIndex(({ held }) => held)];
  const shown = [...node.edges.entries()].filter(
    ([place, edge]) => place < MOST_SHOWN || edge === followed,
  );
  return (
    <>
      <p className="muted">
        In tick {state.tick}, while {wording.node(definition, node.number, "doing")}
        {pushed && `, before it was pushed from ${cell.x}, ${cell.y}`}:
      </p>
      <ol className="reasons" aria-label="Reasons">
        {shown.map(([place, edge]) => {
          const finding = findings[place];
          const verdict = verdictOf(finding);
          return (
            <li key={edge.number} data-verdict={verdict}>
              <span className="tag" role="img" aria-label={verdict} title={verdict}>
                {SIGNS[verdict]}
              </span>{" "}
              <strong>{keywordsOf(edge)}</strong> → {wording.outcome(definition, edge.number)}:{" "}
              <span className="reason">
                {finding ? spell(finding) : `outranked by ${keywordsOf(required(followed))}`}
              </span>
              {heat && ` (${counted(state.edgeUses[edge.serial] ?? 0, "use")})`}
            </li>
          );
        })}
        {node.edges.length > shown.length && <li>and {node.edges.length - shown.length} more</li>}
      </ol>
    </>
  );
}

function spell({ reason, sighting }: Finding): string {
  const change = sighting && changeSince(sighting);
  if (!change) return reason;
  return `${reason}; that ${labelOf(sighting.other.entity.definition)} has ${change} since`;
}

function verdictOf(finding: Finding | undefined): keyof typeof SIGNS {
  if (!finding) return "not tried";
  return finding.held ? "followed" : "not met";
}
