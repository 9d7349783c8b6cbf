import { useState } from "react";
import { FLOOR, WALL } from "../../model/map";
import { Options } from "../../ui/controls/Options";
import { useDraftState, useFortress } from "../draft/hooks";
import { Levels } from "../levels/Levels";
import { LevelVerdict } from "../levels/LevelVerdict";
import { GameLook } from "../look/GameLook";
import { WorldNumbers } from "../numbers/WorldNumbers";
import { useColours } from "../widgets/colours";
import { Nameplate } from "../widgets/EntityPortrait";
import { Goal } from "./Goal";
import { MapEditor, type MapTool } from "./MapEditor";
import { Scatter } from "./Scatter";
import { SpaceAndTime } from "./SpaceAndTime";
import "./map.css";
import { MoreSettings, NameAndNotes } from "./Settings";

const GROUND = [
  [WALL, "Wall", "wallTop"],
  [FLOOR, "Eraser", "floor"],
] as const;

export function FortressTab({ settings = true }) {
  const { entities } = useFortress();
  const open = useDraftState(({ entity }) => entity);
  const [chosen, setChosen] = useState(entities[open]?.glyph ?? WALL);
  const [tool, setTool] = useState<MapTool>("paint");
  const colours = useColours();
  const inks = [
    ...GROUND.map(([ink, name, shade]) => {
      const content = (
        <>
          <span className="portrait" style={{ background: colours[shade] }} />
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

  function pickInk(picked: string) {
    setChosen(picked);
    if (tool === "select") setTool("paint");
  }

  return (
    <div className="grounds">
      <Levels />
      <Options
        label="Palette"
        className="roster"
        options={inks}
        chosen={tool === "select" ? "" : ink}
        onChoose={pickInk}
      />
      <div className="scrolls">
        <MapEditor ink={ink} tool={tool} onTool={setTool} />
        {settings && <LevelVerdict />}
        <section className="goals-editor panel small" aria-label="Goals">
          <Goal side="win" />
          <Goal side="lose" />
          {settings && <WorldNumbers />}
        </section>
        {settings && (
          <>
            <NameAndNotes />
            <Scatter />
            <SpaceAndTime />
            <GameLook />
            <MoreSettings />
          </>
        )}
      </div>
    </div>
  );
}
