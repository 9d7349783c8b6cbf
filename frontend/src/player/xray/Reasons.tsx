import type { ReactNode } from "react";
import type { RunState } from "../../engine/runState";
import { required } from "../../model/required";
import { counted, labelOf, unconditional, type Wording } from "../../model/wording";
import { changeSince, type Finding } from "../debugging/reasons";
import type { Subject, Trial } from "../debugging/subject";

interface ReasonsProps {
  state: RunState;
  subject: Subject;
  wording: Wording;
  heat: boolean;
}

const SIGNS = { followed: "✓", done: "✓", "not met": "✗", "not tried": "·" };
const MOST_SHOWN = 100; // and the one that was followed, wherever it stands
const LEAVING = "it was already dying, changing or gone";

/** Each rule that applied where the subject took its last turn, in the order of trying. */
export function Reasons({ state, subject: { trial, instance }, wording, heat }: ReasonsProps) {
  if (!trial) {
    if (!instance) return null;
    if (instance.entity.whenever.length > 0)
      return <p className="muted">It has not tried a rule yet.</p>;
    const stuck = instance.node.edges.length === 0;
    return (
      <p className="muted">
        {stuck ? "No edge leaves this node." : "It has not tried an edge yet."}
      </p>
    );
  }
  const { entity, node, cell, findings } = trial;
  const { definition } = entity;
  const displaced = instance && (instance.x !== cell.x || instance.y !== cell.y);
  const actedSince = findings.some(({ rule, held }) => held && rule.actions.length > 0);
  const conditionOf = (number: number) => {
    const edge = required(definition.edges[number]);
    return wording.condition(edge, unconditional(definition, edge));
  };
  const followed = node.edges.find(
    (edge) => findings.at(-1)?.rule === edge && findings.at(-1)?.held,
  );
  const shown = node.edges.filter((edge, place) => place < MOST_SHOWN || edge === followed);
  return (
    <>
      <p className="muted">
        In tick {state.tick}, while {wording.node(definition, node.number, "doing")}
        {displaced &&
          `, ${actedSince ? "starting" : "before it was pushed"} from ${cell.x}, ${cell.y}`}
        :
      </p>
      <ol className="reasons" aria-label="Reasons">
        <WheneverReasons trial={trial} wording={wording} />
        {shown.map((edge) => (
          <Reason
            key={edge.number}
            findings={findings.filter(({ rule }) => rule === edge)}
            success="followed"
            whyUntried={followed ? `outranked by “${conditionOf(followed.number)}”` : LEAVING}
            note={heat && ` (${counted(state.edgeUses[edge.serial] ?? 0, "use")})`}
          >
            <strong>{conditionOf(edge.number)}</strong> → {wording.outcome(definition, edge.number)}
          </Reason>
        ))}
        {node.edges.length > shown.length && <li>and {node.edges.length - shown.length} more</li>}
      </ol>
    </>
  );
}

function WheneverReasons({
  trial: { entity, findings },
  wording,
}: {
  trial: Trial;
  wording: Wording;
}) {
  return entity.whenever.map((linked) => {
    const written = required(entity.definition.whenever?.[linked.number]);
    return (
      <Reason
        key={linked.number}
        findings={findings.filter(({ rule }) => rule === linked)}
        success="done"
        whyUntried={LEAVING}
      >
        <strong>{wording.condition(written)}</strong> → {wording.consequence(written)}
      </Reason>
    );
  });
}

interface ReasonProps {
  /** One for each part that was tried. The last decides. */
  findings: readonly Finding[];
  success: "followed" | "done";
  whyUntried: string;
  note?: ReactNode;
  children: ReactNode;
}

function Reason({ findings, success, whyUntried, note, children }: ReasonProps) {
  const last = findings.at(-1);
  const outcome = last?.held ? success : "not met";
  const verdict = last ? outcome : "not tried";
  return (
    <li data-verdict={verdict}>
      <span className="tag" role="img" aria-label={verdict} title={verdict}>
        {SIGNS[verdict]}
      </span>{" "}
      {children}: <span className="reason">{findings.map(spell).join("; ") || whyUntried}</span>
      {note}
    </li>
  );
}

function spell({ reason, sighting }: Finding): string {
  const change = sighting && changeSince(sighting);
  if (!change) return reason;
  return `${reason}; that ${labelOf(sighting.other.entity.definition)} has ${change} since`;
}
