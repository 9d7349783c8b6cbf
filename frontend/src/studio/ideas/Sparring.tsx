import { useMemo, useState } from "react";
import { spar } from "../../api/ideas";
import { isPlayable } from "../../model/machine";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { useDesk, useFortress } from "../draft/hooks";
import { adopt, type IdeaProps } from "./adopting";
import { Outcome } from "./Outcome";
import { Searching } from "./Searching";

export function Sparring({ onDone }: IdeaProps) {
  const [desk, fortress] = [useDesk(), useFortress()];
  const { entities } = fortress;
  const fighters = entities.filter((entity) => !isPlayable(entity));
  const [match, setMatch] = useState(() => {
    const fighter =
      fighters.find((entity) => entity === entities[desk.state.entity]) ?? fighters[0];
    const prey = fighter?.nodes.find(
      ({ action, target }) => action === "take" && target !== fighter.glyph,
    );
    return { fighter, quarry: prey?.target ?? null };
  });
  const search = useMemo(
    () => match.fighter && spar(fortress, match.fighter.glyph, match.quarry),
    [fortress, match],
  );
  const { fighter, quarry } = match;
  if (!fighter || !search)
    return <p className="searching muted">Only the player lives here. Teach it first.</p>;

  const aims = entities
    .filter((other) => other !== fighter)
    .map((other) => [other.glyph, `to catch the ${labelOf(other)}`] as const);
  const place = entities.indexOf(fighter);
  return (
    <>
      <div className="steering small">
        <span className="chips">
          Evolve
          <Select
            label="Who spars"
            options={fighters.map((one) => [entities.indexOf(one), labelOf(one)] as const)}
            chosen={place}
            onChoose={(number) => setMatch({ fighter: entities[number], quarry: null })}
          />
          <Select
            label="Its aim"
            options={[[null, "to survive"], ...aims]}
            chosen={quarry}
            onChoose={(glyph) => setMatch({ fighter, quarry: glyph })}
          />
        </span>
        <Button className="chip push" onClick={() => setMatch({ ...match })}>
          Spar again
        </Button>
      </div>
      <Searching search={search} label="Sparring against the rest of the cast…">
        {(bout) => (
          <Outcome
            {...bout}
            glyph={fighter.glyph}
            figures={[
              ["Before:", bout.before, `${bout.before}`],
              ["After:", bout.after, `${bout.after}`],
            ]}
            most={bout.after || 1}
          >
            <Button
              className="button primary"
              disabled={!bout.improved}
              onClick={() => {
                onDone();
                adopt(desk, bout.fortress, fighter.glyph, `${labelOf(fighter)} has new rules.`);
              }}
            >
              Keep these rules
            </Button>
          </Outcome>
        )}
      </Searching>
    </>
  );
}
