import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { below, choose } from "../../ui/dialogs/Chooser";
import { useDraftEditor, useFortress, useWording } from "../draft/hooks";
import { shifted } from "../edits/lists";
import { editScatter, type ScatterLine } from "../edits/scatter";
import { ValueField } from "../numbers/ValueField";
import { EntityPortrait } from "../widgets/EntityPortrait";
import { Fold } from "../widgets/Fold";

const FIRST_COUNT = 5;

/** The instances that each run adds to its level, in the order in which it does. */
export function Scatter() {
  const draftEditor = useDraftEditor();
  const { entities, scatter = [] } = useFortress();
  const wording = useWording();
  const edit = (change: Parameters<typeof editScatter>[1], gesture?: string) =>
    draftEditor.edit((old) => editScatter(old, change), gesture);

  /** A place past the last adds a line. */
  async function pick(place: number, opener: Element) {
    const choices = entities.map((entity, number) => ({
      label: labelOf(entity),
      value: entity.glyph,
      picture: <EntityPortrait number={number} />,
    }));
    const rows = [{ meaning: "Each run puts some in random cells.", choices }];
    const glyph = await choose("Scatter…", rows, below(opener));
    if (!glyph) return;
    edit((lines) => lines.toSpliced(place, 1, { count: FIRST_COUNT, ...lines[place], glyph }));
  }

  function row(line: ScatterLine, place: number) {
    const name = wording.label(line.glyph);
    const setCount = (count: ScatterLine["count"], gesture?: string) =>
      edit((lines) => lines.with(place, { ...line, count }), gesture);
    return (
      <li key={place} className="chips">
        <Button className="slot" onClick={({ currentTarget }) => pick(place, currentTarget)}>
          <bdi>{name}</bdi>
        </Button>
        {line.count !== "rest" && (
          <>
            ×
            <ValueField
              label={`How many of ${name}`}
              value={line.count}
              scope="start"
              onChange={(count) => setCount(count, `scatter ${place}`)}
            />
          </>
        )}
        <Check
          label="all the rest"
          meaning="Put one in each cell that the map and the lines above have left empty"
          checked={line.count === "rest"}
          onChange={(rest) => setCount(rest ? "rest" : FIRST_COUNT)}
        />
        <span className="chips push">
          {place > 0 && (
            <Button
              className="quiet"
              aria-label={`Scatter ${name} earlier`}
              data-once
              onClick={() => edit((lines) => shifted(lines, place, -1))}
            >
              ↑
            </Button>
          )}
          <Button
            className="quiet"
            aria-label={`Do not scatter ${name}`}
            data-once
            onClick={() => edit((lines) => lines.toSpliced(place, 1))}
          >
            ✕
          </Button>
        </span>
      </li>
    );
  }

  const names = new Set(scatter.map(({ glyph }) => wording.label(glyph)));
  return (
    <Fold title="Scatter" summary={[...names].join(", ") || "none"}>
      <div className="scatter" data-setting="scatter">
        <p className="muted">
          Each run of any level starts by adding these, in order: so many in random cells, or one in
          all the rest that are empty.
        </p>
        {scatter.length > 0 && <ol>{scatter.map(row)}</ol>}
        <Button
          className="chip"
          disabled={entities.length === 0}
          onClick={({ currentTarget }) => pick(scatter.length, currentTarget)}
        >
          + Scatter an entity
        </Button>
      </div>
    </Fold>
  );
}
