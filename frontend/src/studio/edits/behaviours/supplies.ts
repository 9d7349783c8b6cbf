/** What a behaviour brings: the entities and numbers that its rules name. In place, on a draft. */

import type { Declaration, Entity, Fortress } from "../../../api/types";
import { linesOf, spellNode } from "../../../model/machine";
import { folded } from "../../../model/phraseValidation";
import { presentGlyphs } from "../../../model/presence/presence";
import { required } from "../../../model/required";
import { targetsOf } from "../../../model/rules";
import { LIMITS } from "../../../model/vocabulary";
import { labelOf } from "../../../model/wording";
import { blankEntity, freeGlyph } from "../entities/cast";
import type { Behaviour, Helper, NumberForm } from "./table";

/** Gives the entity for each helper's role. */
export function bringHelpers(
  fortress: Fortress,
  { helpers = {} }: Behaviour,
  owner: Entity,
  target: Entity,
): Record<string, Entity> {
  const roles: Record<string, Entity> = {};
  for (const [role, helper] of Object.entries(helpers)) {
    const others = fortress.entities.filter((one) => one !== owner);
    const known =
      others.find((one) => serves(one, helper, owner)) ??
      others.find((one) => one !== target && one.name === helper.name && isUnused(one, fortress));
    roles[role] = known ?? addHelper(fortress, helper, owner);
  }
  return roles;
}

function serves(entity: Entity, { name, own }: Helper, owner: Entity): boolean {
  if (!own) return entity.name === name;
  const created = linesOf(owner).flatMap((line) => targetsOf(line, "creates"));
  return entity.name.endsWith(name) && created.includes(entity.glyph);
}

/** Its maker has named it, and perhaps drawn it, but has not yet given it rules or a place. */
function isUnused(entity: Entity, fortress: Fortress): boolean {
  const present = presentGlyphs(fortress, [fortress, ...(fortress.more_levels ?? [])]);
  const isBlank = linesOf(entity).length === 1 && entity.nodes.map(spellNode).join() === "idle";
  return isBlank && !present.has(entity.glyph);
}

function addHelper(fortress: Fortress, helper: Helper, owner: Entity): Entity {
  const { entities } = fortress;
  const { glyph, name, sprite, recolours = [] } = helper;
  const worn = entities
    .filter((one) => one.sprite?.rows.join() === sprite.rows.join())
    .map((one) => one.sprite?.colours.join());
  const unworn = [sprite.colours, ...recolours].find((colours) => !worn.includes(colours.join()));
  const colours = unworn ?? sprite.colours;
  const whose = [...labelOf(owner)].slice(0, LIMITS.name - name.length - 1).join("");
  const entity = {
    ...blankEntity(entities.some((one) => one.glyph === glyph) ? freeGlyph(fortress) : glyph),
    name: entities.map(labelOf).includes(name) ? `${whose.trim()} ${name}` : name,
    colour: colours === sprite.colours ? helper.colour : required(colours[0]),
    sprite: { ...sprite, colours },
  };
  entities.push(entity);
  return entity;
}

/** Gives the name that each number has in this fortress. */
export function bringNumbers(
  fortress: Fortress,
  { numbers = [], world_numbers = [] }: Behaviour,
  owner: Entity,
): Record<string, string> {
  const owned = fortress.entities.flatMap((entity) => entity.numbers ?? []);
  const world = fortress.numbers ?? [];
  return Object.fromEntries([
    ...numbers.map((form) => [form.name, declare(owner, form, nameFor(form, owned, world))]),
    ...world_numbers.map((form) => [
      form.name,
      declare(fortress, form, nameFor(form, world, owned)),
    ]),
  ]);
}

/** A name has one spelling, and is either the world's or the entities' own. */
function nameFor(usual: NumberForm, alike: Declaration[], unlike: Declaration[]): string {
  const barred = unlike.map((number) => folded(number.name));
  let name = usual.name;
  for (let n = 2; barred.includes(name); n++) name = `${usual.name}_${n}`;
  return alike.find((number) => folded(number.name) === name)?.name ?? name;
}

function declare(holder: Fortress | Entity, form: NumberForm, name: string): string {
  holder.numbers ??= [];
  if (holder.numbers.every((number) => number.name !== name)) {
    holder.numbers.push({ least: null, most: null, shown: false, slider: false, ...form, name });
  }
  return name;
}
