import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Playback } from "../player/run/playback";
import { SmallPlayer } from "../player/SmallPlayer";
import { prefersStillness } from "../ui/useMedia";
import { mount } from "./mount";

mount(({ fortress }: { fortress: Fortress }) => (
  <SmallPlayer playback={new Playback(new Program(fortress), prefersStillness())} />
));
