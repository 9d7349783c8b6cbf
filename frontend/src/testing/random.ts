import fc from "fast-check";
import { entity, room } from "./fortresses";

const glyph = fc.constantFrom("A", "B", "C");
const aimed = (...words: string[]) =>
  fc.tuple(fc.constantFrom(...words), glyph).map((parts) => parts.join(" "));
const action = fc.oneof(
  fc.constantFrom("idle", "idle", "move", "move", "play_move", "clone", "die"),
  aimed("chase", "flee", "push", "move_wall", "take", "add", "transform"),
  aimed("push", "play_push", "play_m_wall", "take", "add"),
);
const condition = fc.oneof(
  aimed("touch", "nextTo"),
  fc.tuple(glyph, fc.nat(4)).map(([target, n]) => `within ${target} ${n}`),
  fc.constantFrom("after 2", "step 3", "chance 30", "none", "none"),
);
const machine = (name: string) =>
  fc
    .tuple(
      fc.uniqueArray(action, { minLength: 1, maxLength: 4 }),
      fc.array(fc.tuple(fc.nat(3), fc.nat(3), condition), { maxLength: 8 }),
    )
    .map(([nodes, edges]) => {
      const lines = edges.map(([a, b, when]) => `${a % nodes.length}-${b % nodes.length}: ${when}`);
      return entity(name, ...nodes, ...new Set(lines));
    });
const row = fc.string({ unit: fc.constantFrom(...".....#ABC"), minLength: 5, maxLength: 5 });

/** Small valid fortresses, each with the entities A, B and C. */
export const fortresses = fc
  .tuple(fc.tuple(row, row, row), machine("A"), machine("B"), machine("C"))
  .map(([rows, ...cast]) => room(rows, cast));
