import { useEffect, useMemo, useRef, useState } from "react";
import { Portrait } from "../../board/Portrait";
import { fromBelow } from "../../board/stacks";
import type { Look } from "../../board/tiles";
import { FACINGS } from "../../engine/grid";
import type { Instance } from "../../engine/runState";
import { Wording } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import type { Subject } from "../debugging/subject";
import type { Playback } from "../playback/playback";
import { nameOf, sentenceOf } from "../timeline/events";
import { Diagram } from "./Diagram";
import { pickNext } from "./picking";
import { Reasons } from "./Reasons";
import { useFloating } from "./useFloating";
import "./xray.css";

interface XRayProps {
  playback: Playback;
  subject: Subject;
  look: Look;
}

const MOST_OF_A_STACK = 8; // the arrows reach the rest

/** One instance's machine as it runs, and why it took the turn that it took. */
export function XRay({ playback, subject, look }: XRayProps) {
  const element = useRef<HTMLElement>(null);
  const { handle, style, dock } = useFloating(element);
  const [heat, setHeat] = useState(false);
  // On a phone it opens below the fold.
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  const { state, program } = playback;
  const wording = useMemo(() => new Wording(program.fortress.entities), [program]);
  const { instance, lastSeen, removal } = subject;
  const absence = removal
    ? `It is gone. In tick ${removal.tick}, ${sentenceOf(removal.event)}.`
    : "It is not on the map at this tick.";
  const { entity } = lastSeen;
  const stack = instance ? fromBelow(state.at(instance.x, instance.y)).reverse() : [];
  const others = stack.filter((one) => one !== instance).slice(0, MOST_OF_A_STACK);
  const doing = ({ node, x, y, facing, numbers }: Instance) => {
    // Nothing in version 1 depends on it.
    const way = program.fortress.version > 1 ? `, facing ${FACINGS[facing]}` : "";
    const own = entity.numbers.map(({ name, index }) => ` Its ${name} is ${numbers[index]}.`);
    return `Now ${wording.node(entity.definition, node.number, "doing")}, at ${x}, ${y}${way}.${own.join("")}`;
  };

  return (
    <section
      ref={element}
      className="xray panel small"
      aria-label="X-ray"
      data-floating={style !== null}
      style={style ?? undefined}
    >
      <header>
        <h2>
          <Button className="xray-handle" title="Drag to move this window" {...handle}>
            <Portrait
              definition={entity.definition}
              number={entity.number}
              look={look}
              palette={program.fortress.palette}
            />
            <bdi>{nameOf(lastSeen)}</bdi>
          </Button>
        </h2>
        {style && (
          <Button className="link" onClick={dock}>
            Dock
          </Button>
        )}
        <Check
          label="Heat"
          meaning="Show how often instances of this entity have used each node and edge"
          checked={heat}
          onChange={setHeat}
        />
        <Button
          className="quiet"
          aria-label="Previous instance"
          title="Previous instance (B)"
          onClick={() => pickNext(playback, state.instances, -1)}
        >
          ‹
        </Button>
        <Button
          className="quiet"
          aria-label="Next instance"
          title="Next instance (N)"
          onClick={() => pickNext(playback, state.instances)}
        >
          ›
        </Button>
        <Button
          className="quiet"
          aria-label="Close the X-ray"
          onClick={() => playback.inspector.examine(null)}
        >
          ✕
        </Button>
      </header>
      <Diagram
        playback={playback}
        entity={entity}
        instance={instance}
        wording={wording}
        heat={heat}
      />
      <section
        className="xray-words"
        data-long={entity.whenever.length > 0}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows must be able to scroll it
        tabIndex={0}
        aria-label="Its state and reasons"
      >
        <p>
          {instance ? doing(instance) : absence}
          {others.length > 0 && " Also in this cell:"}
          {others.map((other) => (
            <Button
              key={other.id}
              className="link"
              onClick={() => playback.inspector.examine(other)}
            >
              <bdi>{nameOf(other)}</bdi>
            </Button>
          ))}
        </p>
        <Reasons state={state} subject={subject} wording={wording} heat={heat} />
      </section>
    </section>
  );
}
