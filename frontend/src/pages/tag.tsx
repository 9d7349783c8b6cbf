import { filmTag } from "../api/lab";
import type { TagRun } from "../api/types";
import { Lab, type LabData } from "../lab/Lab";
import { Arena } from "../lab/tag/Arena";
import { Inspector } from "../lab/tag/Inspector";
import { mount } from "./mount";

mount((data: LabData<TagRun>) => (
  <Lab
    data={data}
    film={filmTag}
    view={(reel) => <Arena reel={reel} />}
    caption={({ step }, { settings }) => {
      if (!settings.selection) return "Copies are made by lot, so no one gets any better.";
      return step < 1000
        ? "Red hunts green, badly so far. Skip ahead to see them learn."
        : "Red hunts green.";
    }}
    panels={{ Inspect: (reel, picture) => <Inspector reel={reel} picture={picture} /> }}
  />
));
