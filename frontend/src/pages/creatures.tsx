import { type CreaturesData, CreaturesLab } from "../lab/creatures/CreaturesLab";
import { guardDoubleClicks } from "../ui/doubleClicks";
import { mount } from "./mount";

guardDoubleClicks();
mount((data: CreaturesData) => <CreaturesLab data={data} />);
