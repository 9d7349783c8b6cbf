/** The tutorial. A step is done when the draft shows it, by whatever way the learner took. */

import type { Entity, Fortress } from "../../api/types";
import { isPlayable, linesOf } from "../../model/machine";
import { levelsOf } from "../../model/map";
import { has, targetsOf } from "../../model/rules";
import { labelOf, spellClause, Wording } from "../../model/wording";
import type { Tab } from "../draft/view";
import type { GoalSide } from "../edits/goals";

export interface TutorialStep {
  readonly text: string;
  readonly done: boolean;
  /** Where it is done, and with which entity open. */
  readonly tab?: Tab;
  readonly entity?: Entity;
  /** The names of the controls to point at: the first that is there. */
  readonly controls?: readonly string[];
}

/** What has been seen on the live board. */
export interface Milestones {
  readonly moved: boolean;
  readonly won: boolean;
}

const NEW_ENTITY = "+ New entity";
const ADD_RULE = "+ Add a rule";
const NEW_LEVEL = "+ New level";
const TREASURES = 3;

function takes(taker?: Entity, taken?: Entity): boolean {
  if (!taker || !taken) return false;
  return linesOf(taker).some((line) => targetsOf(line, "removes").includes(taken.glyph));
}

function diesOf({ nodes, edges }: Entity, other?: Entity): boolean {
  return edges.some(
    ({ target, destination }) => target === other?.glyph && nodes[destination]?.action === "die",
  );
}

export function stepsFor(fortress: Fortress, { moved, won }: Milestones): TutorialStep[] {
  const { entities, win, lose } = fortress;
  const levels = levelsOf(fortress);
  const hero = entities.find(isPlayable) ?? entities[0];
  const others = entities.filter((one) => one !== hero);
  const hunts = (one: Entity) => takes(one, hero);
  const vanishes = (one: Entity) => takes(hero, one) || diesOf(one, hero);
  const treasure = others.find(vanishes) ?? others.find((one) => !hunts(one));
  const enemy = others.find(hunts) ?? others.find((one) => one !== treasure);
  const placed = (one: Entity | undefined, level: number) =>
    levels[level - 1]?.instances.filter(({ glyph }) => glyph === one?.glyph).length ?? 0;
  const called = (one: Entity | undefined, part: string) => (one ? labelOf(one) : part);
  const Hero = called(hero, "Hero");
  const Treasure = called(treasure, "Gem");
  const Enemy = called(enemy, "Enemy");
  const name = (one: Entity | undefined, text: string): TutorialStep => ({
    text,
    done: Boolean(one?.name),
    tab: "Entities",
    entity: one,
    controls: one ? ["Name"] : [NEW_ENTITY],
  });
  const paint = (
    one: Entity | undefined,
    least: number,
    text: string,
    level = 1,
  ): TutorialStep => ({
    text,
    done: placed(one, level) >= least,
    tab: "Fortress",
    entity: one,
  });
  const behave = (one: Entity | undefined, done: boolean, text: string): TutorialStep => ({
    text,
    done,
    tab: "Entities",
    entity: one,
    controls: [ADD_RULE],
  });
  /** Any other part could make a game that cannot be won, or lost. */
  const goal = (
    side: GoalSide,
    one: Entity | undefined,
    part: string,
    lead: string,
  ): TutorialStep => {
    const terms = { win, lose }[side];
    const wanted = `“no ${part} is left”`;
    const other = terms.find(({ kind, target }) => kind !== "no" || target !== one?.glyph);
    const spelt = other && spellClause(new Wording(entities).goal(other));
    return {
      text: spelt
        ? `The goal to ${side} should be just ${wanted}. Under the map, remove “${spelt}”.`
        : `${lead}Under the map, add a goal to ${side}: ${wanted}.`,
      done: terms.length > 0 && !other,
      tab: "Fortress",
      controls: [spelt ? `Remove: ${spelt}` : `Add a goal to ${side}`],
    };
  };

  return [
    name(hero, `Every game needs a hero. Press “${NEW_ENTITY}”, and type a name for yours.`),
    behave(
      hero,
      entities.some(isPlayable),
      `Press “${ADD_RULE}”, and choose “be the player”. ${Hero} will follow your keys.`,
    ),
    paint(hero, 1, `Open the Fortress tab, and press a cell of the map to put ${Hero} there.`),
    { text: "Open the Play tab, and take a few steps with the arrows.", done: moved, tab: "Play" },
    name(
      treasure,
      `Now something to collect. Back in Entities, press “${NEW_ENTITY}” and name it: a Gem, say.`,
    ),
    paint(
      treasure,
      TREASURES,
      `In the Fortress tab, put ${Treasure} in ${TREASURES} places or more.`,
    ),
    behave(
      hero,
      others.some(vanishes) &&
        hero !== undefined &&
        linesOf(hero).some((line) => has(line, "assigns")),
      `In Entities, pick ${Hero}, press “${ADD_RULE}”, and choose “keep score” and then ${Treasure}. If you make a mistake, press Undo.`,
    ),
    goal("win", treasure, Treasure, "Make it a game. "),
    name(enemy, `Too easy! In Entities, press “${NEW_ENTITY}” once more, and name an enemy.`),
    behave(
      enemy,
      others.some(hunts),
      `Press “${ADD_RULE}”, and choose “hunt” and then ${Hero}. Read the rules that it wrote for ${Enemy}.`,
    ),
    paint(enemy, 1, `In the Fortress tab, put ${Enemy} on the map, well away from ${Hero}.`),
    goal("lose", hero, Hero, ""),
    {
      text: "Now win it, in the Play tab: collect them all, and watch the score. Press Hint if you are stuck.",
      done: won,
      tab: "Play",
    },
    {
      text: `One level is soon won. In the Fortress tab, press “${NEW_LEVEL}”.`,
      done: levels.length > 1,
      tab: "Fortress",
      controls: [NEW_LEVEL],
    },
    paint(hero, 1, `Put ${Hero} on level 2.`, 2),
    paint(treasure, 1, `Put ${Treasure} there too. The solver then says if it can be won.`, 2),
    {
      text: `${won ? "You have made a game!" : "That is all."} Publish it, or go on: add walls, enemies and levels, or draw a sprite.`,
      done: false,
      controls: ["Publish"],
    },
  ];
}
