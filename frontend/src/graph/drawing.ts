import type { Edge, Entity, Point } from "../api/types";
import type { Part } from "../model/machine";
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
  const links = entity.edges
    .map((edge, number) => ({ ...edge, edge, number }))
    .filter(({ source, destination }) => !isDense(entity) || source === hub || destination === hub)
    .slice(0, MOST_EDGES_DRAWN)
    .map((link) => {
      const words = [link.condition, wording.label(link.target), link.n ?? ""];
      return { ...link, label: words.filter((word) => word !== "").join(" ") };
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
