import { useEffect, useState } from "react";
import { surprise } from "../../api/ideas";
import { Button } from "../../ui/controls/Button";
import { useDraftEditor } from "../draft/hooks";
import { adoptWorld, type IdeaProps } from "./results/adopting";
import { Offer } from "./results/Offer";
import { Searching } from "./results/Searching";

/** So that a slider on its way asks for nothing. */
const SETTLING_MS = 350;

export function Surprises({ onDone }: IdeaProps) {
  const draftEditor = useDraftEditor();
  const [wish, setWish] = useState({ busy: 0.5, many: 0.5 });
  const [asked, setAsked] = useState(() => ({ wish, search: surprise(wish.busy, wish.many) }));
  useEffect(() => {
    if (asked.wish === wish) return;
    const ask = () => setAsked({ wish, search: surprise(wish.busy, wish.many) });
    const timer = setTimeout(ask, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [asked, wish]);

  const slider = (quality: keyof typeof wish, least: string) => (
    <label className="slider">
      {least}
      <input
        type="range"
        aria-label={`From ${least} to ${quality}`}
        max={1}
        step={0.25}
        value={wish[quality]}
        onChange={({ target }) => setWish({ ...wish, [quality]: target.valueAsNumber })}
      />
      {quality}
    </label>
  );

  return (
    <>
      <div className="steering small">
        {slider("busy", "calm")}
        {slider("many", "few")}
        <Button
          className="chip push"
          onClick={() => setAsked({ wish, search: { ...asked.search } })}
        >
          Six more
        </Button>
      </div>
      <Searching search={asked.search} label="Evolving six worlds…">
        {(worlds) => (
          <ul className="offers">
            {worlds.map((world) => (
              <Offer
                key={world.name}
                fortress={world}
                title={world.name}
                action="Open"
                onTake={() => {
                  onDone();
                  adoptWorld(draftEditor, world);
                }}
              >
                <p className="muted">{world.notes}</p>
              </Offer>
            ))}
          </ul>
        )}
      </Searching>
    </>
  );
}
