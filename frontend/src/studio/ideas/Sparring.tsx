import { useMemo, useState } from "react";
import { spar } from "../../api/ideas";
import type { Bout, Entity, Fortress } from "../../api/types";
import { isPlayable } from "../../model/machine";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/Select";
import { useDraftEditor, useFortress, useLevel } from "../draft/hooks";
import { usualQuarry } from "./quarry";
import { adopt, type IdeaProps } from "./results/adopting";
import { MachineResult, percent } from "./results/MachineResult";
import { Searching } from "./results/Searching";

export function Sparring({ onDone }: IdeaProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const level = useLevel();
  const { entities } = fortress;
  const fighters = entities.filter((entity) => !isPlayable(entity));
  const [match, setMatch] = useState(() => {
    const open = fighters.find((entity) => entity === entities[draftEditor.state.entity]);
    return usualMatch(fortress, open ?? fighters[0]);
  });
  const search = useMemo(
    () => match.fighter && spar(fortress, level, match.fighter.glyph, match.quarry),
    [fortress, level, match],
  );
  const { fighter, quarry } = match;
  if (!fighter || !search)
    return (
      <p className="searching muted">
        Only the player lives here, and it follows your keys. To spar, an entity needs rules of its
        own: use “Teach by playing” to give it some.
      </p>
    );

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
            onChoose={(number) => setMatch(usualMatch(fortress, entities[number]))}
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
          <MachineResult
            {...bout}
            glyph={fighter.glyph}
            figures={figuresOf(bout)}
            most={bout.unit === "share" ? 1 : bout.after}
          >
            {bout.improved && (
              <Button
                className="button primary"
                onClick={() => {
                  onDone();
                  adopt(
                    draftEditor,
                    bout.fortress,
                    fighter.glyph,
                    `${labelOf(fighter)} has new rules.`,
                  );
                }}
              >
                Keep these rules
              </Button>
            )}
          </MachineResult>
        )}
      </Searching>
    </>
  );
}

function usualMatch(fortress: Fortress, fighter: Entity | undefined) {
  return { fighter, quarry: fighter ? usualQuarry(fortress, fighter) : null };
}

function figuresOf({ improved, before, after, unit }: Bout) {
  const text = (value: number) =>
    unit === "share" ? `${percent(value)} of runs` : `${value} ${unit}`;
  if (!improved) return [];
  return [
    ["Before:", before, text(before)],
    ["After:", after, text(after)],
  ] as const;
}
