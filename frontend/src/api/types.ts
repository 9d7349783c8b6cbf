import type { components } from "./schema";

type Schemas = components["schemas"];

export type Fortress = Schemas["Fortress-Output"];
export type Entity = Schemas["Entity-Output"];
export type MachineNode = Schemas["Node-Output"];
export type Edge = Schemas["Edge-Output"];
export type Point = Schemas["Point"];
export type Placement = Schemas["Placement"];
export type Details = Schemas["Details"];
export type Import = Schemas["Import"];
export type GoalTerm = Schemas["GoalTerm-Output"];
export type Sprite = Schemas["Sprite"];
export type Frame = Schemas["Frame"];
export type Status = Frame["status"];
export type Diagnostic = Schemas["Diagnostic"];
export type Compiled = Schemas["Compiled"];
export type Problem = Schemas["Problem"];
export type Solution = Schemas["Solution"];
export type Receipt = Schemas["Receipt"];
export type Account = Schemas["Me"];
export type BackpackItem = Schemas["Item"];
export type Borrowed = Schemas["Borrowed"];
export type ScoreEntry = Schemas["Entry"];
