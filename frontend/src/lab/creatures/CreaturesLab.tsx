import { useState } from "react";
import { fetchCreaturesFrames } from "../../api/lab";
import { Lab } from "../Lab";
import { HabitatEditor } from "./HabitatEditor";
import { rewind } from "./habitat";
import { Inspector } from "./Inspector";
import { SpeciesPanel } from "./SpeciesPanel";
import { Tank } from "./Tank";
import type { CreaturesData } from "./types";
import { caption, WITHOUT_SELECTION } from "./wording";

/** Selection acts only when all have died, so it is no switch for a species that sustains itself. */
const SETTLED_BY_A_SPECIES = ["wiring", "staging", "selection"];

export function CreaturesLab({ data }: { data: CreaturesData }) {
  const [following, setFollowing] = useState(false);
  return (
    <Lab
      data={data}
      fetchFrames={fetchCreaturesFrames}
      view={(buffer) => <Tank buffer={buffer} following={following} />}
      caption={(picture, run) => caption(picture, run, data.most_steps)}
      withoutSelection={WITHOUT_SELECTION}
      rewind={(run, step) => rewind(run, step, data.usual_habitat)}
      settled={({ species }) => (species ? SETTLED_BY_A_SPECIES : [])}
      panels={{
        Inspect: (buffer, picture) => (
          <Inspector
            key={`${buffer.run.settings.selection}`}
            {...{ buffer, picture, following }}
            onFollow={setFollowing}
          />
        ),
        Habitat: (buffer, _picture) => <HabitatEditor buffer={buffer} data={data} />,
        Species: (buffer, _picture) => <SpeciesPanel buffer={buffer} data={data} />,
      }}
    />
  );
}
