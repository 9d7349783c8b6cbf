/** The design partner's calls. */
import { answerOf, client } from "./http";
import type { components } from "./schema";
import { type Search, search } from "./streams";
import type {
  Bout,
  Drawing,
  Fortress,
  Lesson,
  PlayedRun,
  SpriteSuggestion,
  Suggestion,
  Variation,
} from "./types";

export const surprise = (busy: number, many: number): Search<Fortress[]> =>
  search((how) =>
    answerOf(client.POST("/api/v1/ideas/surprises", { ...how, body: { busy, many } })),
  );

export function breed(
  fortress: Fortress,
  level: number,
  locked: string[],
  lockMap: boolean,
): Search<Variation[]> {
  const body = { fortress, level, locked, lock_map: lockMap };
  return search((how) => answerOf(client.POST("/api/v1/ideas/variations", { ...how, body })));
}

export type MissingRole = components["schemas"]["MissingRole"];

export function suggestEntities(
  fortress: Fortress,
  level: number,
): Search<(Suggestion | MissingRole)[]> {
  const body = { fortress, level, missing: true };
  return search((how) => answerOf(client.POST("/api/v1/ideas/entities", { ...how, body })));
}

export function teach(fortress: Fortress, glyph: string, replays: PlayedRun[]): Search<Lesson> {
  // With a fixed seed, since the same play should teach the same.
  const body = { fortress, glyph, replays, seed: "0" };
  return search((how) => answerOf(client.POST("/api/v1/ideas/lessons", { ...how, body })));
}

/** Null if it can be. */
export async function whyNotTeachable(
  fortress: Fortress,
  glyph: string,
  signal: AbortSignal,
): Promise<string | null> {
  const body = { fortress, glyph };
  return (await answerOf(client.POST("/api/v1/ideas/pupils", { body, signal }))).refusal;
}

export function spar(
  fortress: Fortress,
  level: number,
  glyph: string,
  quarry: string | null,
): Search<Bout> {
  const body = { fortress, level, glyph, quarry };
  return search((how) => answerOf(client.POST("/api/v1/ideas/bouts", { ...how, body })));
}

export function suggestSprites(name: string, colour: string): Search<SpriteSuggestion[]> {
  const params = { query: { name, colour } };
  return { run: (signal) => answerOf(client.GET("/api/v1/ideas/sprites", { params, signal })) };
}

export function findSprites(
  query: Partial<Pick<Drawing, "name" | "kind">>,
  signal: AbortSignal,
): Promise<Drawing[]> {
  return answerOf(client.GET("/api/v1/sprites", { params: { query }, signal }));
}
