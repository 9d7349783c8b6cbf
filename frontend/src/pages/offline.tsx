import type { Fortress } from "../api/types";
import { Atlas } from "../atlas/Atlas";
import type { Archive } from "../atlas/elites";
import "../styles/offline.css";
import { mount } from "./mount";
import { offlinePlayer } from "./player";

mount((data: { fortress: Fortress } | { atlas: Archive }) =>
  "atlas" in data ? <Atlas archive={data.atlas} /> : offlinePlayer(data.fortress),
);
