import { useState } from "react";
import type { CreaturesPicture } from "../../api/types";
import { counted } from "../../model/wording";
import { Check } from "../../ui/controls/Check";
import { WatchButtons } from "../panels/WatchButtons";
import { Family } from "./Family";
import { Network } from "./Network";
import type { CreaturesBuffer } from "./types";

interface InspectorProps {
  buffer: CreaturesBuffer;
  picture: CreaturesPicture;
  following: boolean;
  onFollow: (following: boolean) => void;
}

export function Inspector({ buffer, picture, following, onFollow }: InspectorProps) {
  const { herd } = picture;
  // Lives are short, so the last sight of one stays, with its children to go on to.
  const [last, setLast] = useState(buffer.progress === null ? picture.watched : null);
  if (buffer.progress === null && picture.watched && picture.watched !== last)
    setLast(picture.watched);
  const watched = last?.id === buffer.watch ? last : null;
  const gone = buffer.watch !== null && buffer.progress === null && !picture.watched;
  return (
    <>
      <WatchButtons buffer={buffer} groups={{ creature: herd.ids.toSorted((a, b) => b - a) }} />
      {gone && (
        <p className="notice">
          Creature {buffer.watch} is not alive at this step.
          {watched && " This is how it was last seen."}
        </p>
      )}
      {watched ? (
        <>
          <div className="chips">
            <h2>Creature {watched.id}</h2>
            <span className="push">
              <Check
                label="Follow"
                meaning="Keep the camera on it"
                checked={following}
                onChange={onFollow}
              />
            </span>
          </div>
          <dl className="vitals">
            {Object.entries({
              age: watched.age,
              energy: Math.round(watched.energy),
              meals: watched.meals,
              sight: watched.sight.toFixed(1),
              reach: watched.reach.toFixed(1),
              "top speed": watched.top_speed.toFixed(2),
            }).map(([name, value]) => (
              <div key={name}>
                <dt className="muted">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <h3>Its network, which now chooses “{watched.deed}”</h3>
          <Network creature={watched} />
          <p className="muted">Orange is above zero, and blue below.</p>
          <h3>
            Its family{watched.depth > 0 && `, ${counted(watched.depth, "birth")} from a founder`}
          </h3>
          <Family creature={watched} living={herd.ids} onPick={(watch) => buffer.pick(watch)} />
        </>
      ) : (
        <>
          <p>
            Pick a creature to see its neural network at work. Drag to turn the tank, and scroll or
            pinch to come closer.
          </p>
          <ul className="traits muted">
            <li>The sizes of its three pods show its reach, its sight and its speed.</li>
            <li>The front pod is spiky if it fights, and the back pod ripples as it swims.</li>
            <li>Once it is picked, blue rings show its sight, and yellow its reach.</li>
            <li>It roughens with age, and fades into holes as its energy falls.</li>
            <li>
              It sees only the nearest thing in sight: green food, a blue barrier, or another
              creature.
            </li>
          </ul>
        </>
      )}
    </>
  );
}
