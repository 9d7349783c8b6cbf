import type { Fortress } from "../../api/types";
import { SIDES } from "../../model/validation";
import { LIMITS } from "../../model/vocabulary";
import { Check } from "../../ui/controls/Check";
import { NumberField } from "../../ui/controls/fields";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { Fold } from "../widgets/Fold";

type Key = "wrap" | "turns" | "realtime" | "view";

const FIRST_PACE = 8;
const FIRST_VIEW = { width: 16, height: 8 };

/** The settings that hold for every level's map, and for its ticks. */
export function SpaceAndTime() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const { wrap = false, turns, realtime, view } = fortress;

  /** The JSON form leaves out what is off. */
  function set<Some extends Key>(key: Some, value: Fortress[Some] | false, gesture?: string) {
    draftEditor.edit((old) => {
      const changed = { ...old, [key]: value };
      if (!value) delete changed[key];
      return changed;
    }, gesture);
  }

  const side = (name: "width" | "height") =>
    view && (
      <NumberField
        aria-label={name === "width" ? "Columns in view" : "Rows in view"}
        value={view[name]}
        bounds={SIDES}
        onEdit={(cells) => set("view", { ...view, [name]: cells }, `view ${name}`)}
      />
    );

  return (
    <Fold title="Space and time" summary={summaryOf(fortress)}>
      <div className="settings">
        <div className="field" data-setting="wrap">
          <Check
            label="Wrap"
            meaning="Join the opposite sides of every map"
            checked={wrap}
            onChange={(on) => set("wrap", on)}
          />
          <span className="muted">Leaving by one side leads in at the other.</span>
        </div>
        <div className="field" data-setting="turns">
          <Check
            label="Shuffled turns"
            meaning="Otherwise the oldest instance goes first"
            checked={turns === "shuffled"}
            onChange={(on) => set("turns", on && "shuffled")}
          />
          <span className="muted">Instances take turns in a new order at each tick.</span>
        </div>
        <div className="field" data-setting="realtime">
          <div className="chips">
            <Check
              label="Real time"
              meaning="A tick with no key pressed counts as a skip"
              checked={Boolean(realtime)}
              onChange={(on) => set("realtime", on && FIRST_PACE)}
            />
            {realtime ? (
              <>
                <NumberField
                  aria-label="Ticks a second"
                  value={realtime}
                  bounds={[1, LIMITS.realtime]}
                  onEdit={(pace) => set("realtime", pace, "realtime")}
                />
                ticks a second
              </>
            ) : null}
          </div>
          <span className="muted">A game does not wait for keys.</span>
        </div>
        <div className="field" data-setting="view">
          <div className="chips">
            <Check
              label="View"
              meaning="For a large map that is made of rooms"
              checked={Boolean(view)}
              onChange={(on) => set("view", on && FIRST_VIEW)}
            />
            {side("width")}
            {view && "×"}
            {side("height")}
          </div>
          <span className="muted">The board shows only the screenful that the player is in.</span>
        </div>
      </div>
    </Fold>
  );
}

function summaryOf({ wrap, turns, realtime, view }: Fortress): string {
  const on = [
    wrap && "wraps",
    turns === "shuffled" && "shuffled turns",
    realtime && `${realtime} ticks a second`,
    view && `a view of ${view.width}×${view.height}`,
  ].filter(Boolean);
  return on.length > 0 ? `on: ${on.join(", ")}` : "wrap, turns, real time, view";
}
