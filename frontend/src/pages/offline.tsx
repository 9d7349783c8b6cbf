import type { Fortress } from "../api/types";
import { Atlas } from "../atlas/Atlas";
import type { Archive } from "../atlas/elites";
import type { Run } from "../engine/run";
import "../styles/offline.css";
import { mount } from "./mount";
import { notebookPlayer, offlinePlayer } from "./player";

type Data =
  | { fortress: Fortress }
  | { fortress: Fortress; run: Run; tick: number | null }
  | { atlas: Archive };

mount((data: Data) => {
  if ("atlas" in data) return <Atlas archive={data.atlas} />;
  if ("run" in data) return notebookPlayer(data.fortress, data.run, data.tick);
  return offlinePlayer(data.fortress);
});
