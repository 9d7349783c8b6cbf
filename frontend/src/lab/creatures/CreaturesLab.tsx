import { useState } from "react";
import { filmCreatures } from "../../api/lab";
import type { CreaturesPicture, CreaturesRun, Habitat } from "../../api/types";
import type { Field } from "../fields";
import { Lab, type LabData } from "../Lab";
import type { Reel } from "../reel";
import { HabitatEditor } from "./HabitatEditor";
import { rewind } from "./habitat";
import { Inspector } from "./Inspector";
import { SpeciesPanel } from "./SpeciesPanel";
import { Tank } from "./Tank";
import { caption, WITHOUT_SELECTION } from "./wording";

export type CreaturesReel = Reel<CreaturesRun, CreaturesPicture>;

export interface PanelProps {
  reel: CreaturesReel;
  data: CreaturesData;
}

export interface CreaturesData extends LabData<CreaturesRun> {
  forms: Record<"settings" | "habitat" | "barrier", Field[]>;
  usual_habitat: Habitat;
  most_barriers: number;
  most_changes: number;
}

/** Selection acts only when all have died, so it is no switch for a species that sustains itself. */
const SETTLED_BY_A_SPECIES = ["wiring", "staging", "selection"];

export function CreaturesLab({ data }: { data: CreaturesData }) {
  const [following, setFollowing] = useState(false);
  return (
    <Lab
      data={data}
      film={filmCreatures}
      view={(reel) => <Tank reel={reel} following={following} />}
      caption={(picture, run) => caption(picture, run, data.most_steps)}
      withoutSelection={WITHOUT_SELECTION}
      rewind={(run, step) => rewind(run, step, data.usual_habitat)}
      settled={({ species }) => (species ? SETTLED_BY_A_SPECIES : [])}
      panels={{
        Inspect: (reel, picture) => (
          <Inspector
            key={`${reel.run.settings.selection}`}
            {...{ reel, picture, following }}
            onFollow={setFollowing}
          />
        ),
        Habitat: (reel, _picture) => <HabitatEditor reel={reel} data={data} />,
        Species: (reel, _picture) => <SpeciesPanel reel={reel} data={data} />,
      }}
    />
  );
}
