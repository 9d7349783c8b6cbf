import { CreaturesLab } from "../lab/creatures/CreaturesLab";
import type { CreaturesData } from "../lab/creatures/types";
import { guardDoubleClicks } from "../ui/input/doubleClicks";
import { mount } from "./mount";

guardDoubleClicks();
mount((data: CreaturesData) => <CreaturesLab data={data} />);
