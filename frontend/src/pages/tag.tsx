import { fetchTagFrames } from "../api/lab";
import type { TagRun } from "../api/types";
import { Lab, type LabData } from "../lab/Lab";
import { Arena } from "../lab/tag/Arena";
import { Inspector } from "../lab/tag/Inspector";
import { caption, WITHOUT_SELECTION } from "../lab/tag/wording";
import { mount } from "./mount";

mount((data: LabData<TagRun>) => (
  <Lab
    data={data}
    fetchFrames={fetchTagFrames}
    view={(buffer) => <Arena buffer={buffer} />}
    caption={caption}
    withoutSelection={WITHOUT_SELECTION}
    panels={{ Inspect: (buffer, picture) => <Inspector buffer={buffer} picture={picture} /> }}
  />
));
