import { useState } from "react";
import { filmCreatures } from "../../api/lab";
import type { CreaturesPicture, CreaturesRun } from "../../api/types";
import { counted } from "../../model/wording";
import type { Field } from "../fields";
import { Lab, type LabData } from "../Lab";
import type { Reel } from "../reel";
import { HabitatEditor } from "./HabitatEditor";
import { Inspector } from "./Inspector";
import { SpeciesPanel } from "./SpeciesPanel";
import { Tank } from "./Tank";

export type CreaturesReel = Reel<CreaturesRun, CreaturesPicture>;

export interface PanelProps {
  reel: CreaturesReel;
  picture: CreaturesPicture;
}

export interface CreaturesData extends LabData<CreaturesRun> {
  forms: Record<"settings" | "habitat" | "barrier", Field[]>;
  most_barriers: number;
  most_changes: number;
}

const LIFETIME = 800;
const VIABLE_STEPS = 5 * LIFETIME;

export function CreaturesLab({ data }: { data: CreaturesData }) {
  const [following, setFollowing] = useState(false);
  return (
    <Lab
      data={data}
      film={filmCreatures}
      view={(reel) => <Tank reel={reel} following={following} />}
      caption={caption}
      settled={({ species }) => (species ? ["wiring", "staging"] : [])}
      panels={{
        Inspect: (reel, picture) => (
          <Inspector
            key={`${reel.run.settings.selection}`}
            {...{ reel, picture, following }}
            onFollow={setFollowing}
          />
        ),
        Habitat: (reel, picture) => <HabitatEditor {...{ reel, picture, data }} />,
        Species: (reel, picture) => <SpeciesPanel {...{ reel, picture }} />,
      }}
    />
  );
}

function caption(picture: CreaturesPicture, { settings }: CreaturesRun): string {
  const { generation, steps_since_reload: lasted, may_mate: mayMate, herd } = picture;
  const alive = `${herd.ids.length} alive`;
  if (lasted >= VIABLE_STEPS)
    return `${alive}. They have needed no help for ${counted(lasted, "step")}.`;
  if (mayMate) return `Generation ${generation}, ${alive}. They can mate now, but may yet die out.`;
  if (!settings.selection)
    return `Generation ${generation}, ${alive}. When all die, any five are reloaded.`;
  const { staging = 0 } = settings;
  const due = (Math.ceil((staging * LIFETIME) / 1000) * 1000).toLocaleString("en");
  return `Generation ${generation}, ${alive}. When all die, the best fed are reloaded. Mating begins by step ${due}.`;
}
