import type { Agent, TagPicture } from "../../api/types";
import { BOARD, PALETTE } from "../../model/vocabulary";
import { counted } from "../../model/wording";
import { WatchButtons } from "../panels/WatchButtons";
import type { TagBuffer } from "./drawing";
import { howProgramsSpread } from "./wording";

export function Inspector({ buffer, picture }: { buffer: TagBuffer; picture: TagPicture }) {
  const { predators, prey, watched } = picture;
  const groups = {
    predator: predators.map((_, place) => place + 1),
    prey: prey.map((_, place) => predators.length + place + 1),
  };
  return (
    <>
      <WatchButtons buffer={buffer} groups={groups} />
      {watched ? (
        <AgentDetails agent={watched} hunts={watched.id <= predators.length} />
      ) : (
        <>
          <p>Pick anyone in the arena to see how they steer.</p>
          <p className="muted">
            Each has a program that reads where the nearest enemy is and decides which way to turn.
            At first the programs are random. {howProgramsSpread(buffer.run)}
          </p>
        </>
      )}
    </>
  );
}

function AgentDetails({ agent, hunts }: { agent: Agent; hunts: boolean }) {
  const best = agent.field.map(([ahead = 0, left = 0]) => [
    ahead,
    left,
    Math.atan2(left, ahead) + (hunts ? 0 : Math.PI),
  ]);
  const ink = hunts ? PALETTE.red : PALETTE.green;
  return (
    <>
      <h2>
        {hunts ? "Predator" : "Prey"} {agent.id}
      </h2>
      <div className="steering-fields">
        <SteeringField name="Its steering" points={agent.field} sight={agent.sight} ink={ink} />
        <SteeringField
          name={hunts ? "Direct pursuit" : "Direct flight"}
          points={best}
          sight={agent.sight}
          ink={PALETTE.white}
        />
      </div>
      <p className="muted">
        It is in the middle, facing up. Each arrow is the way that it turns when the enemy is there.
      </p>
      <h3>Its program, {counted(agent.age, "step")} old</h3>
      <pre>{agent.program}</pre>
      <p className="muted">
        x is how far ahead the enemy is, and y how far to the left, as fractions of how far a prey
        can see.
      </p>
    </>
  );
}

interface SteeringFieldProps {
  name: string;
  points: number[][];
  sight: number;
  ink?: string;
}

function SteeringField({ name, points, sight, ink }: SteeringFieldProps) {
  return (
    <figure>
      <svg viewBox="-105 -105 210 210" role="img" aria-label={name}>
        <circle r={104} fill={BOARD.floor} />
        {points.map(([ahead = 0, left = 0, turn = 0]) => (
          <path
            key={`${ahead} ${left}`}
            d="M0 7V-7M-3.5-2L0-7L3.5-2"
            transform={`translate(${(-100 * left) / sight} ${(-100 * ahead) / sight}) rotate(${(-180 * turn) / Math.PI})`}
            fill="none"
            stroke={ink}
            strokeWidth={1.6}
          />
        ))}
        <path d="M0-6L4 4H-4Z" fill={PALETTE.yellow} />
      </svg>
      <figcaption>{name}</figcaption>
    </figure>
  );
}
