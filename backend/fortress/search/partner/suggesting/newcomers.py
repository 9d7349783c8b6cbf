"""Draws entities that might join a fortress, each bound to its cast and put on its map."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fortress.model.edits.importing import rebind
from fortress.model.edits.machines import keep_only, pruned, with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.rules import Line
from fortress.model.vocabulary import Effect
from fortress.search.partner.bestiary import PLACES
from fortress.search.partner.breeding import mutations
from fortress.search.partner.breeding.recruiting import (
    add_fitting_behaviour,
    free_glyph,
    recruit,
)
from fortress.search.partner.judging.goals import with_mortal_player
from fortress.search.partner.judging.roles import ends_in, prey_in, roles_in
from fortress.search.partner.results import Credit, Role
from fortress.search.partner.suggesting.borrowable import is_borrowable
from fortress.search.partner.suggesting.library import LibraryEntry, likeness

_TWEAKS: dict[mutations.Change, int] = {
    mutations.retune: 2,
    mutations.recount: 2,
    mutations.reshuffle: 1,
}


@dataclass(frozen=True)
class Newcomer:
    """It is the last of its fortress's cast."""

    fortress: Fortress
    role: Role
    credit: Credit | None = None
    # How many makers have put one of its name beside an entity named like one of the cast.
    company: int = 0

    @property
    def entity(self) -> Entity:
        return self.fortress.entities[-1]


class _Candidate(NamedTuple):
    entity: Entity
    source: LibraryEntry
    roles: dict[str, Role]  # in its own cast


class NewcomerPool:
    def __init__(
        self, rng: random.Random, world: Fortress, library: Sequence[LibraryEntry]
    ) -> None:
        self._rng = rng
        self._world = world
        self._roles = roles_in(world.entities)
        # Scenery is left out of it, unless there is nothing else.
        actors = [glyph for glyph, role in self._roles.items() if role != "decoration"]
        self._actors = actors or list(self._roles)
        self._prey = prey_in(world)
        self._company = Counter[str]()
        candidates: dict[tuple[str, ...], _Candidate] = {}
        for source in library:
            roles = roles_in(source.cast)
            strangers = [one for one in source.cast if one.name and not self._namesake(one)]
            if any(map(self._namesake, source.cast)):
                self._company.update({one.name for one in strangers})
            for one in strangers:
                if is_borrowable(one, source.cast):
                    candidates.setdefault(
                        (one.name, *map(str, (*one.nodes, *one.whenever))),
                        _Candidate(one, source, roles),
                    )
        self._candidates = list(candidates.values())

    def draw(self, role: Role) -> Newcomer:
        rng = self._rng
        candidates = [
            candidate
            for candidate in self._candidates
            if candidate.roles[candidate.entity.glyph] == role
        ]
        newcomer = (
            self._borrowed(candidates) if candidates and rng.random() < 0.5 else self._stock(role)
        )
        world, glyph = newcomer.fortress, newcomer.entity.glyph
        roles = self._roles | {glyph: role}
        behaviours = 0 if newcomer.credit else rng.randint(1, 1 + newcomer.entity.moves)
        if role == "enemy" and self._prey:
            world = self._hunting(world, glyph)
            behaviours -= 1
        for _ in range(behaviours):
            world = add_fitting_behaviour(rng, world, roles, glyph, rng.choice(self._actors))
        if rng.random() < 0.6:
            world = add_fitting_behaviour(rng, world, roles, rng.choice(self._actors), glyph)
        area = (world.width - 2) * (world.height - 2)
        count = rng.randint(1, 2 + area // (120 if newcomer.entity.moves else 50))
        world = mutations.scattered(rng, world, glyph, count)
        for catcher, victim in sorted(ends_in(world.entities)):
            world = with_mortal_player(world, victim) if catcher == glyph else world
        return replace(newcomer, fortress=world, company=self._company[newcomer.entity.name])

    def mutate(self, newcomer: Newcomer) -> Newcomer:
        change = mutations.draw(self._rng, _TWEAKS)
        return replace(newcomer, fortress=change(self._rng, newcomer.fortress, newcomer.entity))

    def _hunting(self, world: Fortress, glyph: str) -> Fortress:
        ends = ends_in(world.entities)
        if any((glyph, prey) in ends for prey in self._prey):
            return world
        return mutations.with_behaviour(world, "hunt", glyph, self._rng.choice(self._prey))

    def _stock(self, role: Role) -> Newcomer:
        return Newcomer(recruit(self._rng, self._world, role, self._rng.choice(list(PLACES))), role)

    def _borrowed(self, candidates: list[_Candidate]) -> Newcomer:
        """It keeps the rules for which the cast has a counterpart."""
        odds = [1 + 3 * min(self._company[candidate.entity.name], 2) for candidate in candidates]
        ((entity, source, roles),) = self._rng.choices(candidates, odds)
        glyphs = {entity.glyph: free_glyph(self._world, entity)}
        offspring = entity.targets(Effect.CREATES)
        for old in source.cast:
            if old.glyph in entity.mentions and old is not entity:
                role = None if old.glyph in offspring else roles[old.glyph]
                glyphs |= self._counterpart(old, role)
        own = {number.name for number in entity.numbers}

        def fits(line: Line) -> bool:
            """Its own game's numbers, wins and losses mean nothing here."""
            names = {name for _, phrase in line.walk() for name in phrase.numbers}
            ends = line.has(Effect.WINS) or line.has(Effect.LOSES)
            return set(line.glyphs) <= set(glyphs) and names <= own and not ends

        nodes = [n for n, node in enumerate(entity.nodes) if fits(node)]
        edges = [n for n, edge in enumerate(entity.edges) if fits(edge)]
        if nodes[:1] != [0] or not all(map(fits, entity.numbers)):
            return self._stock(roles[entity.glyph])
        is_classic = self._world.rules == "classic"
        rules = () if is_classic else tuple(filter(fits, entity.whenever))
        entity = replace(entity, whenever=rules)
        bound = pruned(rebind(mutations.with_ways_home(keep_only(entity, nodes, edges)), glyphs))
        if is_classic and bound.version > 1:
            return self._stock(roles[entity.glyph])
        return Newcomer(with_entity(self._world, bound), roles[entity.glyph], source.credit)

    def _counterpart(self, old: Entity, role: Role | None) -> dict[str, str]:
        """One of a like name or else, if a role is given, any that has it."""
        if namesake := self._namesake(old):
            return {old.glyph: namesake.glyph}
        alike = [glyph for glyph in self._actors if self._roles[glyph] == role]
        return {old.glyph: self._rng.choice(alike)} if alike else {}

    def _namesake(self, entity: Entity) -> Entity | None:
        return next((one for one in self._world.entities if likeness(one.name, entity.name)), None)
