import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";
import { spellNode } from "../../model/machine";
import { firstError } from "../../model/validation";
import { fortresses } from "../../testing/random";
import { addBehaviour } from "./behaviours/adding";
import { BEHAVIOURS } from "./behaviours/table";
import * as cast from "./entities/cast";
import * as machine from "./entities/machine";
import { setGoal } from "./goals";
import { paint, resize } from "./grid/map";

let written = 0;
const remark = () => ({ above: [`// above ${written++}`], beside: `// beside ${written++}` });
const onLines = (...lines) => lines.map((line) => ({ ...remark(), line }));

/** With a comment of its own on every line that has none yet. */
const commented = (fortress) =>
  produce(fortress, (draft) => {
    draft.comments ??= onLines("name", "win", "map", "map/1");
    for (const placed of draft.instances) placed.comment ??= remark();
    for (const entity of draft.entities) {
      entity.comments ??= onLines("heading", "edges", "end");
      for (const part of [...entity.nodes, ...entity.edges]) part.comment ??= remark();
    }
  });

/** Each line by what it says, whatever its number, with its comment. */
function lines(fortress) {
  const named = (owner, who) => (owner.comments ?? []).map((one) => [`${who} ${one.line}`, one]);
  return [
    ...named(fortress, "fortress"),
    ...fortress.instances.map(({ glyph, x, y, comment }) => [`${glyph} at ${x},${y}`, comment]),
    ...fortress.entities.flatMap((entity) => {
      const node = (number) => `${entity.glyph} ${spellNode(entity.nodes[number])}`;
      return [
        ...named(entity, entity.glyph),
        ...entity.nodes.map(({ comment }, number) => [node(number), comment]),
        ...entity.edges.map(({ source, destination, condition, target, n, comment }) => [
          [node(source), node(destination), condition, target, n].join(),
          comment,
        ]),
      ];
    }),
  ];
}

/** Lines that read alike, as two `idle` nodes do, cannot be told apart. */
function distinctLines(fortress) {
  const all = lines(fortress);
  return new Map(all.filter(([line]) => all.filter(([other]) => other === line).length === 1));
}

const comments = (fortress) => lines(fortress).map(([, comment]) => comment?.beside);
const pick = (list, n) => n % list.length;
const ofMachine = (recipe) => (fortress, a, b, c) =>
  cast.editEntity(fortress, pick(fortress.entities, a), (entity) => recipe(entity, b, c));
const ofNode = (recipe) => ofMachine((e, b, c) => recipe(e, pick(e.nodes, b), c));
const ofEdge = (recipe) =>
  ofMachine((e, b, c) => e.edges.length > 0 && recipe(e, pick(e.edges, b), c));
const action = (n) => ({ action: ["idle", "move", "clone"][n % 3], target: null });
const always = { condition: "chance", target: null, n: 77 };

/** These may rewrite a line, but remove none. */
const KEEPING = {
  drag: ofNode((entity, node, c) => machine.moveNode(entity, node, { x: c, y: c })),
  tidy: ofMachine((entity) => machine.tidyNodes(entity)),
  start: ofNode(machine.makeStart),
  changeNode: ofNode((entity, node, c) => machine.changeNode(entity, node, action(c))),
  addRule: ofNode((entity, node, c) => machine.addEdge(entity, node, always, action(c))),
  changeEdge: ofEdge((entity, edge) => machine.changeEdge(entity, edge, always)),
  reorder: ofEdge((entity, edge) => {
    if (machine.neighbourOf(entity, edge, -1) !== undefined) machine.moveEdge(entity, edge, -1);
  }),
  addEntity: cast.addEntity,
  copy: (fortress, a) => cast.copyEntity(fortress, pick(fortress.entities, a)),
  name: (fortress, a) => cast.nameEntity(fortress, pick(fortress.entities, a), "Newt", true),
  glyph: (fortress, a, b) => cast.changeGlyph(fortress, pick(fortress.entities, a), "xyz"[b % 3]),
  goal: (fortress, n) => setGoal(fortress, "win", [{ kind: "ticks", target: null, on: null, n }]),
  enlarge: (fortress, a) => resize(fortress, { width: 9, height: fortress.map.length + (a % 2) }),
};

const REMOVING = {
  removeNode: ofNode((entity, node) => entity.nodes.length > 1 && machine.removeNode(entity, node)),
  removeRule: ofEdge((entity, edge) => machine.removeRule(entity, edge)),
  redirect: ofEdge((entity, edge, c) => machine.redirect(entity, edge, pick(entity.nodes, c))),
  removeEntity: (fortress, a) => cast.removeEntity(fortress, pick(fortress.entities, a)),
  paint: (fortress, a, b, c) => paint(fortress, [{ x: a % 6, y: b % 4 }], "#.AB"[c % 4], c > 9),
  shrink: (fortress) => resize(fortress, { width: 5, height: 4 }),
  behave: (fortress, a, b, c) => {
    const names = Object.keys(BEHAVIOURS);
    const [self, target] = [b, c].map((n) => pick(fortress.entities, n));
    return addBehaviour(fortress, names[pick(names, a)], self, target);
  },
};

const EDITS = { ...KEEPING, ...REMOVING };
const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(23), fc.nat(23), fc.nat(23));

test("a comment stays with its line through any series of edits", () => {
  const check = (start, edits) => {
    let before = commented(start);
    for (const [name, ...choices] of edits) {
      const after = EDITS[name](before, ...choices);
      if (firstError(after) || after.entities.length === 0) continue;
      if (name in KEEPING) {
        expect(comments(after)).toEqual(expect.arrayContaining(comments(before)));
      }
      const now = distinctLines(after);
      for (const [line, comment] of distinctLines(before)) {
        if (now.has(line)) expect(now.get(line), `${name}: ${line}`).toEqual(comment);
      }
      before = commented(after);
    }
  };
  fc.assert(fc.property(fortresses, fc.array(edit, { minLength: 5, maxLength: 20 }), check), {
    seed: 1,
    numRuns: 150,
  });
});
