import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { exits, spellCondition, walk } from "../../../model/machine";
import { argumentsOf, keywordOf, wordOf } from "../../../model/phrases";
import { restoreFortress } from "../../../model/restore";
import { partsOf } from "../../../model/rules";
import { ACTIONS, CONDITIONS } from "../../../model/vocabulary";
import { Wording } from "../../../model/wording";
import { POND } from "../../../testing/fortresses";
import { fortresses } from "../../../testing/random";
import { findRows } from "../../../ui/dialogs/finding";
import { newDraft } from "../../draft/draft";
import { DraftEditor } from "../../draft/draftEditor";
import { DraftStorage } from "../../draft/draftStorage";
import { actionsIn, deleteRule, lineAt, linesLike } from "../../edits/entities/lines";
import { MachineEditor } from "../machine/machineEditor";
import { Menus } from "../machine/menus";
import { LineEditor } from "./lineEditor";

const menu = vi.hoisted(() => ({ answer: null }));
vi.mock("../../../ui/dialogs/Chooser", () => ({
  choose: async (_, rows) => menu.answer(typeof rows === "function" ? rows : () => rows),
}));

const SPOT = { x: 0, y: 0 };
const open = (fortress) =>
  new MachineEditor(new DraftEditor(new DraftStorage(), newDraft(fortress)));

/** Types each into one menu, and takes the first that is found. */
function typing(...words) {
  menu.answer = (rows) => {
    const typed = words.shift();
    return findRows(rows(typed), typed)[0].choices[0].value;
  };
}

/** One thing that a maker might press, with any answer to each menu. */
async function pressAnything(machine, pick) {
  menu.answer = (rows) =>
    pick(rows("").flatMap(({ choices, sought }) => (sought ? [pick(sought)] : choices))).value;
  const kind = pick(["node", "edge", "whenever"]);
  const number = pick([...linesLike(machine.entity, { kind }).keys()]);
  if (number === undefined) return machine.addRule(SPOT);
  const address = { kind, number };
  const editor = new LineEditor(machine, address);
  const lists = {
    actions: actionsIn(editor.line),
    parts: kind === "node" ? [] : partsOf(editor.line),
  };
  const position = pick(
    Object.entries(lists).flatMap(([list, terms]) => terms.map((_, place) => ({ list, place }))),
  );
  const slot = pick(
    argumentsOf(editor.term(position)).filter(({ slot }) => !["value", "text"].includes(slot.type)),
  )?.slot;
  const step = pick([-1, 1]);
  const ofAny = [
    () => editor.change(position, SPOT),
    () => slot && editor.fill(position, slot, SPOT),
    () => editor.canAdd("actions") && editor.addAction(SPOT),
  ];
  const ofNode = [
    () => machine.addRuleAt(number, SPOT),
    () => machine.addEdge(SPOT, number),
    () => machine.addNode(SPOT),
    () => machine.makeStart(number),
  ];
  const ofRule = [
    () => editor.canAdd("parts") && editor.addPart(SPOT),
    () => machine.rehome(address, SPOT),
    () => machine.redirect(address, SPOT),
    () => machine.hasNeighbour(address, step) && machine.reorder(address, step),
    () => machine.edit((entity) => deleteRule(entity, address)),
  ];
  await pick([...ofAny, ...(kind === "node" ? ofNode : ofRule)])();
}

function picker(numbers) {
  const stream = numbers[Symbol.iterator]();
  return (list) => list[stream.next().value % list.length];
}

const dice = fc.infiniteStream(fc.noBias(fc.nat()));

test("every choice of every menu is valid, survives storage, and is undone in one step", async () => {
  const said = new Set();
  const property = fc.asyncProperty(fortresses, dice, async (first, numbers) => {
    const machine = open(first);
    const { draftEditor } = machine;
    const pick = picker(numbers);
    const steps = [first];
    for (let press = 0; press < 40; press++) {
      await pressAnything(machine, pick);
      expect(draftEditor.state.notice?.message ?? "").not.toMatch(/not valid/);
      if (draftEditor.fortress !== steps.at(-1)) steps.push(draftEditor.fortress);
    }
    const last = draftEditor.fortress;
    expect(restoreFortress(JSON.parse(JSON.stringify(last)))).toEqual(last);
    for (const phrase of walk(machine.entity)) said.add(keywordOf(phrase));
    for (const earlier of steps.toReversed().slice(1)) {
      draftEditor.undo();
      expect(draftEditor.fortress).toEqual(earlier);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
  expect(Object.keys({ ...ACTIONS, ...CONDITIONS }).filter((word) => !said.has(word))).toEqual([]);
});

test("an edge that is moved changes places with its neighbour, and no other does", async () => {
  let moves = 0;
  const property = fc.asyncProperty(fortresses, dice, async (first, numbers) => {
    const machine = open(first);
    const pick = picker(numbers);
    for (let press = 0; press < 20; press++) await pressAnything(machine, pick);
    const order = ({ entity }) =>
      exits(entity).flatMap((tried) => tried.map((number) => entity.edges[number]));
    for (const number of machine.entity.edges.keys()) {
      const address = { kind: "edge", number };
      if (!machine.hasNeighbour(address, -1)) continue;
      const before = order(machine);
      const place = before.indexOf(lineAt(machine.entity, address));
      machine.draftEditor.notify(null);
      machine.reorder(address, -1);
      const swapped = before.toSpliced(place - 1, 2, before[place], before[place - 1]);
      const isRefused = machine.draftEditor.state.notice !== null;
      expect(order(machine)).toEqual(isRefused ? before : swapped);
      moves += Number(!isRefused);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
  expect(moves).toBeGreaterThan(10);
});

test("a condition that is chosen reads as the menu said", async () => {
  const rows = new Menus(open(POND).offers()).conditions("at every turn");
  for (const { label } of rows.flatMap(({ sought }) => sought)) {
    const machine = open(POND);
    typing(label);
    await machine.addRule(SPOT);
    expect(new Wording(POND.entities).condition(machine.entity.whenever[0])).toBe(label);
  }
});

test("each slot of the vocabulary has words to press", () => {
  const offers = open(POND).offers();
  const wording = new Wording(POND.entities);
  const slotsIn = (pieces) => pieces.flatMap(({ argument }) => argument?.slot ?? []);
  for (const term of [...offers.actions(), ...offers.conditions()]) {
    const whole = wordOf(term).effects?.includes("assigns") ? { ...term, number: "n" } : term;
    const forms =
      "action" in whole
        ? [wording.actionPieces(whole, "do"), wording.actionPieces(whole, "doing")]
        : wording.conditionPieces([whole, { ...whole, negated: true }], "");
    for (const pieces of forms) {
      expect(new Set(slotsIn(pieces))).toEqual(new Set(argumentsOf(whole).map(({ slot }) => slot)));
      expect(pieces.some(({ argument, words }) => !argument && /\w\w/.test(words))).toBe(true);
    }
  }
});

test("“it” follows the condition's entity, but what is created does not", async () => {
  const machine = open(POND);
  const editor = new LineEditor(machine, { kind: "whenever", number: 0 });
  typing("if it touches f", "create f ahead", "if it is next to H");
  await machine.addRule(SPOT);
  await editor.addAction(SPOT);
  await editor.change({ list: "parts", place: 0 }, SPOT);
  expect(spellCondition(editor.line)).toBe("nextTo H then take H here, add f ahead");
});

test("a number is declared by typing its name, in the same step as its use", async () => {
  const machine = open(POND);
  typing("change a number", "gold");
  await machine.addRule(SPOT);
  expect(spellCondition(machine.entity.whenever[0])).toBe("touch f then change gold by 1");
  expect(machine.draftEditor.fortress.numbers).toMatchObject([{ name: "gold", shown: true }]);
  machine.draftEditor.undo();
  expect(machine.draftEditor.fortress).toEqual(POND);
});

test.each([
  ["lives", "have health"],
  ["pick up", "collect"],
  ["ice", "slide"],
  ["melee", "swing a sword"],
])("the menu finds a behaviour by another word for it: %j", (typed, behaviour) => {
  const rows = new Menus(open(POND).offers()).newRules("at every turn");
  const found = findRows(rows, typed).flatMap(({ choices }) => choices);
  expect(found.flatMap(({ value }) => value.behaviour ?? [])).toEqual([behaviour]);
});
