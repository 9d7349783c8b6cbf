/** The warnings on a node, an edge or a whenever rule. */

import type { Edge, Entity, Fortress, MachineNode, Rule } from "../../api/types";
import { isPlayable } from "../../model/machine";
import {
  type Action,
  argumentsOf,
  blank,
  type Condition,
  glyphsOf,
  hasOddLiteral,
  isNegated,
} from "../../model/phrases";
import { required } from "../../model/required";
import { has, moves, partsOf } from "../../model/rules";
import { conditionOf } from "../../model/vocabulary";
import { capitalised, type Wording } from "../../model/wording";
import { editEntity } from "../edits/entities/cast";
import { type Address, actionsIn, ruleAt, setActionsIn, setParts } from "../edits/entities/lines";
import * as traps from "../edits/entities/traps";
import type { Advisers, Fix } from "./advice";

export interface WarnedLine {
  readonly fortress: Fortress;
  readonly wording: Wording;
  readonly entity: Entity;
  readonly address: Address;
  readonly line: MachineNode | Edge | Rule;
  /** Which part of its condition is meant, if one is. */
  readonly place: number;
}

const TURN_AROUND: Action = { ...blank.action("turn"), place: "around" };

export const LINE_ADVISERS: Advisers<WarnedLine> = {
  "unreachable-node": () => ({ message: "This can never be reached: no rule in use leads here." }),

  "shadowed-edge": () => ({
    message: "This rule is never followed: an earlier one asks the same, or always holds.",
  }),

  "late-take"(at) {
    const { entity, wording } = at;
    const edge = at.line as Edge;
    const takes = traps.actionsAfter(entity, edge).filter((a) => has(a, "removes") && !a.place);
    for (const part of partsIn(at).filter((one) => reachOf(one) !== undefined)) {
      const late = takes.find(({ target }) => target === part.target);
      if (!late) continue;
      const prompt = { ...late, place: reachOf(part) === 0 ? "here" : `to ${late.target}` };
      const meaning = `This rule itself will ${wording.actions(prompt, "do")}.`;
      return {
        message: `${doing(at, late)} happens a turn later, and at any distance.`,
        fix:
          traps.canTakeAtOnce(entity, edge) &&
          fixing(at, "Do it at once", meaning, (draft) =>
            traps.takeAtOnce(draft, edgeIn(draft, at), late, prompt),
          ),
      };
    }
    return undefined;
  },

  "late-death": (at) => ({
    message: "It dies a turn later, and is still counted until then.",
    fix: fixing(at, "Do it at once", "This rule itself will do all that it led to.", (draft) =>
      traps.endAtOnce(draft, edgeIn(draft, at)),
    ),
  }),

  "pass-through"(at) {
    const { fortress, entity, wording } = at;
    const touched = partsIn(at).flatMap((part) => (reachOf(part) === 0 && part.target) || []);
    const player = fortress.entities.find((one) => touched.includes(one.glyph) && isPlayable(one));
    if (!player || feelsTouch(player, entity.glyph)) return undefined;
    const name = wording.label(player.glyph);
    const [fate] = actionsLedTo(at).flatMap((action) => fateOf(player, action));
    return {
      message: `It and ${name} can pass through each other, unless ${name} has a rule for touching it too.`,
      fix:
        fate &&
        partsIn(at).length === 1 &&
        fixing(
          { ...at, entity: player },
          `Make ${name} ${wording.actions(fate, "do")} on touching it`,
          `Adds that rule to ${name}.`,
          (draft) => traps.reactToTouch(draft, entity.glyph, [fate]),
        ),
    };
  },

  "uneven-spread"(at) {
    const sensed = partsIn(at).flatMap(glyphsOf);
    const spreads = (one: Action) => one.action === "transform" && sensed.includes(`${one.target}`);
    const hasty = actionsLedTo(at).find(spreads);
    if (!hasty) return undefined;
    const even = { ...hasty, action: "become" };
    return {
      message: `${doing(at, hasty)} spreads faster to the right and down, since the next to look sees it at once.`,
      fix: fixing(at, instead(at, even), "All then change together.", (draft) =>
        traps.rewriteActions(
          draft,
          (one) => (one.action === hasty.action && one.target === hasty.target ? even : one),
          linesLedTo(draft, ruleAt(draft, at.address)),
        ),
      ),
    };
  },

  "missed-step": () => ({
    message:
      "This rule never holds: it goes by age, and the age never fits while it is doing this. Move the rule to Always.",
  }),

  "short-reach"(at) {
    const part = required(partsOf(at.line as Rule)[at.place]);
    const anywhere: Condition = {
      ...blank.condition(isNegated(part) ? "=" : ">"),
      left: { kind: "count", target: required(part.target) },
      // A count includes the one who counts.
      right: Number(part.target === at.entity.glyph),
    };
    const meaning = `It will ask “${at.wording.condition(anywhere)}”.`;
    return {
      message: `${asking(at, part)} does not reach across this map.`,
      fix: fixing(at, "Make it anywhere", meaning, (draft) => {
        const rule = ruleAt(draft, at.address);
        setParts(rule, partsOf(rule).with(at.place, anywhere));
      }),
    };
  },

  "stuck-chaser"(at) {
    const chase = actionsIn(at.line).find(moves);
    if (!chase) return undefined;
    const seeking = (one: Action) => (one.action === "chase" ? { ...one, action: "seek" } : one);
    return {
      message: `${doing(at, chase)} gets stuck behind a wall.`,
      fix: fixing(at, instead(at, seeking(chase)), "It then finds the way round.", (draft) =>
        traps.rewriteActions(draft, seeking),
      ),
    };
  },

  swinging(at) {
    const actions = actionsIn(at.line);
    const step = actions.findLast((action) => moves(action) && action.place === "behind");
    if (!step) return undefined;
    const backing = actions.toSpliced(actions.indexOf(step) + 1, 0, TURN_AROUND);
    return {
      message: `${doing(at, step)} swings between two cells, since a step turns it that way.`,
      fix: fixing(at, "Make it back away", "It will turn around after each step.", (draft) =>
        setActionsIn(required(draft.nodes[at.address.number]), backing),
      ),
    };
  },

  "senseless-number"(at) {
    const part = partsOf(at.line as Rule)[at.place];
    const slot = part && hasOddLiteral(part) && argumentsOf(part).find((a) => a.slot.most)?.slot;
    if (!part || !slot) return undefined;
    const [least, most] = [slot.least, slot.most].map((limit) => limit?.toLocaleString("en"));
    return {
      message: `${asking(at, part)} comes out the same every time: use a number from ${least} to ${most}.`,
    };
  },
};

function fixing(
  { fortress, entity }: WarnedLine,
  label: string,
  meaning: string,
  recipe: (draft: Entity) => unknown,
): Fix {
  const number = fortress.entities.indexOf(entity);
  return { label, meaning, change: (old) => editEntity(old, number, recipe) };
}

function doing({ wording }: WarnedLine, action: Action): string {
  return `“${capitalised(wording.actions(action, "do"))}”`;
}

function asking({ wording }: WarnedLine, part: Condition): string {
  return `“${capitalised(wording.condition(part))}”`;
}

function instead({ wording }: WarnedLine, action: Action): string {
  return `Use “${wording.actions(action, "do")}”`;
}

function reachOf(part: Condition) {
  return isNegated(part) ? undefined : (conditionOf(part).reach ?? undefined);
}

function partsIn({ line }: WarnedLine): Condition[] {
  return "action" in line ? [] : partsOf(line);
}

function edgeIn({ edges }: Entity, { address }: WarnedLine): Edge {
  return required(edges[address.number]);
}

/** The line, and any other node that it leads to. */
function linesLedTo({ nodes }: Entity, line: WarnedLine["line"]): WarnedLine["line"][] {
  const leadsOn = "source" in line && line.source !== line.destination;
  return leadsOn ? [line, required(nodes[line.destination])] : [line];
}

function actionsLedTo({ entity, line }: WarnedLine): Action[] {
  return linesLedTo(entity, line).flatMap(actionsIn);
}

function feelsTouch({ edges, whenever = [] }: Entity, glyph: string): boolean {
  const parts = [...edges, ...whenever].flatMap(partsOf);
  return parts.some((part) => part.target === glyph && reachOf(part) === 0);
}

/** What the player can do for itself, to the same end as another's action. */
function fateOf(player: Entity, action: Action): Action[] {
  if (has(action, "removes") && action.target === player.glyph) return [blank.action("die")];
  return ["win", "lose"].includes(action.action) ? [action] : [];
}
