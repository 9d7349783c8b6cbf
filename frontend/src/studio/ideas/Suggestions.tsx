import { useState } from "react";
import { suggestEntities } from "../../api/ideas";
import type { Suggestion } from "../../api/types";
import { Portrait } from "../../board/Portrait";
import { useLook } from "../../board/useLook";
import { present } from "../../model/present";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/Button";
import { useDesk } from "../draft/hooks";
import { adopt, type IdeaProps } from "./adopting";
import { CreditLine, Offer } from "./Offer";
import { Searching } from "./Searching";

export function Suggestions({ onDone }: IdeaProps) {
  const desk = useDesk();
  const [search, setSearch] = useState(() => suggestEntities(desk.fortress));
  return (
    <>
      <div className="steering small">
        <p className="muted">Each was tried out in your draft. The newcomer stands on green.</p>
        <Button className="chip push" onClick={() => setSearch({ ...search })}>
          Suggest others
        </Button>
      </div>
      <Searching search={search} label="Trying out newcomers…">
        {(suggestions) => (
          <ul className="offers" data-pairs>
            {suggestions.length === 0 && <li>None fitted in without harm. Ask for others.</li>}
            {suggestions.map((suggestion) => (
              <Newcomer key={suggestion.role} suggestion={suggestion} onDone={onDone} />
            ))}
          </ul>
        )}
      </Searching>
    </>
  );
}

function Newcomer({ suggestion, onDone }: IdeaProps & { suggestion: Suggestion }) {
  const { fortress, glyph, role, reason, interactions, adapted, credit } = suggestion;
  const [desk, look] = [useDesk(), useLook(fortress.font)];
  const number = fortress.entities.length - 1;
  const entity = present(fortress.entities[number]);

  function add() {
    const names = fortress.entities.filter((one) => adapted.includes(one.glyph)).map(labelOf);
    const others = names.length
      ? ` That changed the rules of ${new Intl.ListFormat("en").format(names)}.`
      : "";
    onDone();
    adopt(desk, fortress, glyph, `Added ${labelOf(entity)}.${others}`);
  }

  const title = (
    <>
      <Portrait definition={entity} number={number} look={look} />
      <bdi>{labelOf(entity)}</bdi> <span className="tag">{role}</span>
    </>
  );
  return (
    <Offer fortress={fortress} spotlight={glyph} title={title} action="Add" onTake={add}>
      <p>{reason}</p>
      <p className="muted">
        +{interactions} interactions a run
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
