import type { Fortress } from "../api/types";
import { Atlas } from "../atlas/Atlas";
import type { Archive } from "../atlas/elites";
import { Program } from "../engine/program";
import { Playback } from "../player/run/playback";
import { SmallPlayer } from "../player/SmallPlayer";
import "../styles/offline.css";
import { prefersStillness } from "../ui/motion";
import { mount } from "./mount";

mount((data: { fortress: Fortress } | { atlas: Archive }) =>
  "atlas" in data ? (
    <Atlas archive={data.atlas} />
  ) : (
    <SmallPlayer playback={new Playback(new Program(data.fortress), prefersStillness())} />
  ),
);
