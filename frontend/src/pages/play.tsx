import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Player } from "../player/Player";
import { Playback } from "../player/playback";
import { mount } from "./mount";

mount(({ fortress }: { fortress: Fortress }) => (
  <Player playback={new Playback(new Program(fortress))} />
));
