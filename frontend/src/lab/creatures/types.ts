import type { CreaturesPicture, CreaturesRun, Habitat } from "../../api/types";
import type { LabData } from "../Lab";
import type { SettingField } from "../run/fields";
import type { FrameBuffer } from "../run/frameBuffer";

export type CreaturesBuffer = FrameBuffer<CreaturesRun, CreaturesPicture>;

export interface PanelProps {
  buffer: CreaturesBuffer;
  data: CreaturesData;
}

export interface CreaturesData extends LabData<CreaturesRun> {
  forms: Record<"settings" | "habitat" | "barrier", SettingField[]>;
  usual_habitat: Habitat;
  most_barriers: number;
  most_changes: number;
}
