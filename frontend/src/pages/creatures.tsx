import { type CreaturesData, CreaturesLab } from "../lab/creatures/CreaturesLab";
import { mount } from "./mount";

mount((data: CreaturesData) => <CreaturesLab data={data} />);
