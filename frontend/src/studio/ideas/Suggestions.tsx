import { useState } from "react";
import { type MissingRole, suggestEntities } from "../../api/ideas";
import type { Suggestion } from "../../api/types";
import { Portrait } from "../../board/Portrait";
import { useLook } from "../../board/useLook";
import { isPlayable } from "../../model/machine";
import { required } from "../../model/required";
import { counted, labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useDraftEditor } from "../draft/hooks";
import { adopt, type IdeaProps } from "./results/adopting";
import { CreditLine } from "./results/CreditLine";
import { Offer } from "./results/Offer";
import { Searching } from "./results/Searching";

const isOffer = (one: Suggestion | MissingRole): one is Suggestion => "fortress" in one;

export function Suggestions({ onDone }: IdeaProps) {
  const draftEditor = useDraftEditor();
  const [search, setSearch] = useState(() =>
    suggestEntities(draftEditor.fortress, draftEditor.state.level),
  );
  return (
    <>
      <div className="steering small">
        <p className="muted">
          Each was tried in your draft
          {draftEditor.fortress.entities.some(isPlayable) && ", with the player on autopilot"}. The
          new entity is highlighted in green.
        </p>
        <Button className="chip push" onClick={() => setSearch({ ...search })}>
          Suggest others
        </Button>
      </div>
      <Searching search={search} label="Trying out newcomers…">
        {(roles) => {
          const missing = roles.filter((one) => !isOffer(one));
          return (
            <>
              <ul className="offers" data-pairs>
                {roles.filter(isOffer).map((suggestion) => (
                  <Newcomer key={suggestion.role} suggestion={suggestion} onDone={onDone} />
                ))}
              </ul>
              {missing.length > 0 && (
                <div className="missing-roles small muted">
                  {missing.map(({ role, reason }) => (
                    <p key={role}>
                      <strong>No {role}.</strong> {reason}
                    </p>
                  ))}
                </div>
              )}
            </>
          );
        }}
      </Searching>
    </>
  );
}

function Newcomer({ suggestion, onDone }: IdeaProps & { suggestion: Suggestion }) {
  const { fortress, glyph, role, reason, interactions, credit } = suggestion;
  const draftEditor = useDraftEditor();
  const look = useLook(fortress.font);
  const number = fortress.entities.length - 1;
  const entity = required(fortress.entities[number]);

  function add() {
    onDone();
    adopt(draftEditor, fortress, glyph, `Added ${labelOf(entity)}.`);
  }

  const title = (
    <>
      <Portrait definition={entity} number={number} look={look} palette={fortress.palette} />
      <bdi>{labelOf(entity)}</bdi> <span className="tag">{role}</span>
    </>
  );
  return (
    <Offer fortress={fortress} spotlight={glyph} title={title} action="Add" onTake={add}>
      <p>{reason}</p>
      <p className="muted">
        About {counted(Math.round(interactions), "kind")} of interaction in a run
        {credit && (
          <>
            {" · "}
            <CreditLine credit={credit} />
          </>
        )}
      </p>
    </Offer>
  );
}
