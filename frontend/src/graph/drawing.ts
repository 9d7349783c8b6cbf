import type { Edge, Entity, Point } from "../api/types";
import type { Part } from "../model/machine";
import { required } from "../model/required";
import type { Wording } from "../model/wording";
import { type Box, boundsOf, boxAt } from "./boxes";
import { type Route, routesOf } from "./routes";

export interface DrawnEdge {
  readonly number: number;
  readonly edge: Edge;
  readonly text: string;
  readonly route: Route;
}

export interface Drawing {
  readonly edges: readonly DrawnEdge[];
  readonly bounds: Box;
}

const MOST_EDGES_DRAWN = 60;

/** Drawn whole it would be a tangle, so only one node's edges are drawn at a time. */
export const isDense = ({ edges }: Entity): boolean => edges.length > MOST_EDGES_DRAWN;

export function draw(
  entity: Entity,
  positions: readonly Point[],
  wording: Wording,
  focus: Part | null,
): Drawing {
  const hub = focus?.kind === "edge" ? entity.edges[focus.number]?.source : (focus?.number ?? 0);
  const numbers = [...entity.edges.entries()]
    .filter(
      ([, { source, destination }]) => !isDense(entity) || source === hub || destination === hub,
    )
    .map(([number]) => number);
  return drawEdges(entity, positions, wording, numbers.slice(0, MOST_EDGES_DRAWN));
}

export function drawEdges(
  entity: Entity,
  positions: readonly Point[],
  wording: Wording,
  numbers: readonly number[],
): Drawing {
  const links = numbers.map((number) => {
    const edge = required(entity.edges[number]);
    return { ...edge, edge, number, label: wording.edgeLabel(entity, edge) };
  });
  const routes = routesOf(positions, links);
  return {
    edges: links.flatMap(({ number, edge, label }, place) => {
      const route = routes[place];
      return route ? { number, edge, text: label, route } : [];
    }),
    bounds: boundsOf([...positions.map(boxAt), ...routes.map(({ label }) => label)]),
  };
}
