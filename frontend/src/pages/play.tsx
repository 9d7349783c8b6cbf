import { mount } from "./mount";
import { type Published, playerFor } from "./player";
import { notePlay } from "./plays";

mount(({ fortress, id }: Published) => {
  notePlay(id);
  return playerFor("play page", fortress, id);
});
