import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Playback } from "../player/run/playback";
import { SmallPlayer } from "../player/SmallPlayer";
import { prefersStillness } from "../ui/motion";
import { mount } from "./mount";
import { notePlay } from "./plays";

mount(({ fortress, id }: { fortress: Fortress; id: string }) => {
  notePlay(id);
  return <SmallPlayer playback={new Playback(new Program(fortress), prefersStillness())} />;
});
