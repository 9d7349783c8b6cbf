/** What wins or loses a game by a rule, in words that follow "when". endings.py says the same. */
import type { Edge, Entity, Fortress, Rule } from "../api/types";
import { isPlayable, walk } from "./machine";
import { type Action, type Condition, expressionsIn, hasEffect, spell } from "./phrases";
import { required } from "./required";
import { actionsOf, contactsOf, has, isFallback, partsOf, phrasesOf } from "./rules";
import { conditionOf, expressionOf } from "./vocabulary";
import { Wording } from "./wording";

export type Ending = "wins" | "loses";
/** The rule or edge that leads to an ending. Null stands for starting at a node that does it. */
export type Cause = Edge | Rule | null;

/** Calls the player "the Thief", and any other "a Guard". */
export class EndingWording extends Wording {
  private readonly players: Set<string | null>;

  constructor(private readonly fortress: Fortress) {
    super(fortress.entities);
    this.players = new Set(fortress.entities.filter(isPlayable).map(({ glyph }) => glyph));
  }

  override one(glyph: string | null): string {
    const label = this.label(glyph);
    return label !== glyph && this.players.has(glyph) ? `the ${label}` : super.one(glyph);
  }

  /**
   * Each different occasion on which a rule wins, or loses: "a Guard touches the Thief". With
   * `present`, none that needs another entity than those.
   */
  occasions(ending: Ending, present?: ReadonlySet<string>): string[] {
    const isThere = (glyph: string) => present?.has(glyph) ?? true;
    const ends = (entity: Entity) => walk(entity).some((phrase) => hasEffect(phrase, ending));
    const all = this.fortress.entities
      .filter((entity) => isThere(entity.glyph) && ends(entity))
      .flatMap((entity) =>
        causesOf(entity, ending)
          .filter((cause) => !cause || contactsOf(cause).every(isThere))
          .map((cause) => this.occasion(entity, cause)),
      );
    return [...new Set(all)];
  }

  occasion(entity: Entity, cause: Cause): string {
    if (!cause || !("source" in cause) || isAskedEverywhere(entity, cause))
      return this.clause(entity, cause ? partsOf(cause) : []);
    const subject = this.one(entity.glyph);
    const doing = this.actions(required(entity.nodes[cause.source]), "doing");
    if (isFallback(cause)) return `${subject} is done ${doing}`;
    return `${subject} is ${doing} and ${this.condition(cause, "goes on").replace(/^if /, "")}`;
  }

  private clause(entity: Entity, asked: Condition[]): string {
    const [other] = asked.length === 1 ? contactsOf(asking(asked)) : [];
    // Both may have a rule for one meeting, which then reads alike.
    const isTurned = other && this.players.has(entity.glyph) && !this.players.has(other);
    const parts = isTurned ? asked.map((part) => ({ ...part, target: entity.glyph })) : asked;
    const subject = this.one(isTurned ? other : entity.glyph);
    const asks = this.condition(asking(parts), "");
    if (!asks.startsWith("if ")) return `${subject} takes a turn ${asks}`.trim();
    const fact = asks.slice("if ".length);
    if (fact.startsWith("it ")) return subject + fact.slice("it".length);
    if (fact.startsWith("its ")) return `${subject}'s${fact.slice("its".length)}`;
    const aboutWorld = parts.every((part) => isAboutWorld(part, entity));
    return aboutWorld ? fact : `${subject} finds that ${fact}`;
  }
}

// biome-ignore lint/suspicious/noThenProperty: the JSON form has this field
const asking = (parts: Condition[]): Rule => ({ parts, then: [] });

function causesOf({ nodes, edges, whenever = [] }: Entity, ending: Ending): Cause[] {
  const does = (actions: Action[], effect: Ending) => actions.some((one) => hasEffect(one, effect));
  // A win in the same tick comes first.
  const ends = (actions: Action[] = []) =>
    does(actions, ending) && (ending === "wins" || !does(actions, "wins"));
  const endsAt = (node: number) => ends(actionsOf(required(nodes[node])));
  if (endsAt(0)) return [null];
  return [
    ...whenever.filter((rule) => ends(rule.then)),
    ...edges.filter((edge) => ends(edge.then) || (endsAt(edge.destination) && !has(edge, "final"))),
  ];
}

function isAskedEverywhere({ nodes, edges }: Entity, edge: Edge): boolean {
  const spelled = (one: Edge) => `${phrasesOf(one).map((phrase) => spell(phrase))}`;
  const spelling = spelled(edge);
  const alike = edges.filter(
    (one) => one.destination === edge.destination && spelled(one) === spelling,
  );
  const sources = new Set(alike.map(({ source }) => source));
  const endings = ["final", "wins", "loses"] as const;
  return nodes.every(
    (node, number) => sources.has(number) || endings.some((effect) => has(node, effect)),
  );
}

function isAboutWorld(part: Condition, { numbers = [] }: Entity): boolean {
  return (
    Boolean(conditionOf(part).holds_if) &&
    expressionsIn(part).every(
      (value) =>
        expressionOf(value).scope === "world" && !numbers.some(({ name }) => name === value.number),
    )
  );
}
