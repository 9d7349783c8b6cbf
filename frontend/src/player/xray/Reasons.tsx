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

const SIGNS = { followed: "✓", done: "✓", met: "✓", "not met": "✗", "not tried": "·" };
const MOST_SHOWN = 100; // and the one that was followed, wherever it stands
const NOT_YET = "not tried yet";
const LEAVING = "it was already dying, changing or gone";

/** Each rule that applied where the subject took its last turn, in the order of trying. */
export function Reasons({ state, subject: { trial, instance }, wording, heat }: ReasonsProps) {
  if (!trial) {
    if (!instance) return null;
    if (instance.entity.whenever.length > 0) {
      return (
        <ol className="reasons" aria-label="Reasons">
          <WheneverReasons entity={instance.entity} findings={[]} wording={wording} why={NOT_YET} />
        </ol>
      );
    }
    const stuck = instance.node.edges.length === 0;
    return (
      <p className="muted">
        {stuck ? "No edge leaves this node." : "It has not tried an edge yet."}
      </p>
    );
  }
  const { tick, entity, node, cell, findings } = trial;
  const { definition } = entity;
  const displaced =
    tick === state.tick && instance && (instance.x !== cell.x || instance.y !== cell.y);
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
        In tick {tick}, while {wording.node(definition, node.number, "doing")}
        {displaced &&
          `, ${actedSince ? "starting" : "before it was pushed"} from ${cell.x}, ${cell.y}`}
        :
      </p>
      <ol className="reasons" aria-label="Reasons">
        <WheneverReasons entity={entity} findings={findings} wording={wording} why={LEAVING} />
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

interface WheneverReasonsProps extends Pick<Trial, "entity" | "findings"> {
  wording: Wording;
  /** Said of a rule that was not tried. */
  why: string;
}

function WheneverReasons({ entity, findings, wording, why }: WheneverReasonsProps) {
  return entity.whenever.map((linked) => {
    const written = required(entity.definition.whenever?.[linked.number]);
    return (
      <Reason
        key={linked.number}
        findings={findings.filter(({ rule }) => rule === linked)}
        success="done"
        whyUntried={why}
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
      <Sign verdict={verdict} /> {children}:{" "}
      {last && last.rule.parts.length > 1 ? (
        <Parts findings={findings} count={last.rule.parts.length} />
      ) : (
        <span className="reason">{last ? spell(last) : whyUntried}</span>
      )}
      {note}
    </li>
  );
}

/** A line for each part of a condition, up to the first that failed. */
function Parts({ findings, count }: { findings: readonly Finding[]; count: number }) {
  const untried = count - findings.length;
  return (
    <>
      {findings.map((finding, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a part is known by its place
        <span key={place} className="reason part">
          <Sign verdict={finding.held ? "met" : "not met"} /> {spell(finding)}
          {!finding.held && untried > 0 && ", so the rest was not tried"}
        </span>
      ))}
    </>
  );
}

function Sign({ verdict }: { verdict: keyof typeof SIGNS }) {
  return (
    <span className="tag" role="img" aria-label={verdict} title={verdict}>
      {SIGNS[verdict]}
    </span>
  );
}

function spell({ reason, sighting }: Finding): string {
  const change = sighting && changeSince(sighting);
  if (!change) return reason;
  return `${reason}; that ${labelOf(sighting.other.entity.definition)} has ${change} since`;
}
