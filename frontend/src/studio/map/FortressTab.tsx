import { useState } from "react";
import { FLOOR, WALL } from "../../model/map";
import { BOARD } from "../../model/vocabulary";
import { Options } from "../../ui/controls/Options";
import { useDraftState, useFortress } from "../draft/hooks";
import { Nameplate } from "../widgets/EntityPortrait";
import { Goal } from "./Goal";
import { MapEditor } from "./MapEditor";
import { WrittenParts } from "./WrittenParts";
import "./map.css";
import { Settings } from "./Settings";

const GROUND = [
  [WALL, "Wall", BOARD.wall_top],
  [FLOOR, "Eraser", BOARD.floor],
] as const;

export function FortressTab({ settings = true }) {
  const { entities } = useFortress();
  const open = useDraftState(({ entity }) => entity);
  const [chosen, setChosen] = useState(entities[open]?.glyph ?? WALL);
  const inks = [
    ...GROUND.map(([ink, name, background]) => {
      const content = (
        <>
          <span className="portrait" style={{ background }} />
          {name}
        </>
      );
      return [ink, content] as const;
    }),
    ...entities.map(
      (entity, number) =>
        [entity.glyph, <Nameplate key={entity.glyph} entity={entity} number={number} />] as const,
    ),
  ];
  // Undo may take away the entity in hand.
  const ink = inks.some(([value]) => value === chosen) ? chosen : WALL;
  return (
    <div className="grounds">
      <Options
        label="Palette"
        className="roster"
        options={inks}
        chosen={ink}
        onChoose={setChosen}
      />
      <div className="scrolls">
        <MapEditor ink={ink} />
        <section className="goals-editor panel small" aria-label="Goals">
          <Goal side="win" />
          <Goal side="lose" />
          <WrittenParts />
        </section>
        {settings && <Settings />}
      </div>
    </div>
  );
}
