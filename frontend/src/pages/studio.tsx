import { Studio, type StudioStart } from "../studio/Studio";
import { mount } from "./mount";

mount((start: StudioStart) => <Studio {...start} />);
