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

/** Five lifetimes. */
const VIABLE_STEPS = 4000;

export function CreaturesLab({ data }: { data: CreaturesData }) {
  const [following, setFollowing] = useState(false);
  return (
    <Lab
      data={data}
      film={filmCreatures}
      view={(reel) => <Tank reel={reel} following={following} />}
      caption={caption}
      panels={{
        Inspect: (reel, picture) => (
          <Inspector {...{ reel, picture, following }} onFollow={setFollowing} />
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
  if (lasted >= VIABLE_STEPS) return `${alive}, and for ${counted(lasted, "step")} with no help.`;
  if (mayMate) return `Generation ${generation}, ${alive}. They can mate now, but may yet die out.`;
  const reloaded = settings.selection ? "the best fed are reloaded" : "any five are reloaded";
  return `Generation ${generation}, ${alive}. When all die, ${reloaded}. Skip ahead to see them thrive.`;
}
