"""Reads plain frames and events, with none of the partner's own code, and checks words by them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import mean

import fortress
from fortress.model.fortress import RANDOM_SEED
from tests.search.partner.narration import ENDINGS, narrated, read_events

FRESH = range(9000, 9012)
_TIE_BREAK = range(9000, 9100)  # for what the first few leave in doubt
TICKS = 200
_EVENTS = {
    "turns into": "transformed",
    "creates": "added",
    "chases": "chased",
    "heads for": "chased",
    "flees from": "fled",
    "backs away from": "fled",
    "pushes": "pushed",
    "is blocked by": "blocked",
    "catches": "caught",
    "gathers": "caught",
}

_DEEDS = {"took": "caught", "became": "transformed"}


@dataclass
class Run:
    deeds: Counter = field(default_factory=Counter)  # (glyph, kind of event or "caught", glyph)
    lived: Counter = field(default_factory=Counter)  # by glyph, ticks summed over its instances
    born: Counter = field(default_factory=Counter)
    left: set = field(default_factory=set)
    interactions: set = field(default_factory=set)
    status: str = "running"


@lru_cache(2048)
def watch(world, seed=None, ticks=TICKS, key=None):
    simulation, run = fortress.Simulation(world, seed), Run()
    narrator = fortress.Simulation(narrated(world), seed) if world.rules_version > 1 else None
    cast = {one.glyph: one for one in world.entities}
    frame = simulation.frame
    run.born.update(one.glyph for one in frame.instances)
    while frame.status == "running" and frame.tick < ticks:
        actors, edges = {one.id: one for one in frame.instances}, simulation.last_edges
        frame = simulation.step(key)
        events = narrator.step(key).events if narrator else frame.events
        taken = {event.target for event in events if event.kind == "took"}
        for kind, event, about, touched, sought in read_events(events):
            actor = cast[actors[event.actor].glyph]
            node = actor.nodes[actors[event.actor].node]
            other = (about if narrator else node.target) or actor.glyph
            # Of the steps that name another, only a seeker's follows it.
            seeks = kind == "moved" and sought is not None
            deed = "chased" if seeks else _DEEDS.get(kind, kind)
            run.deeds[actor.glyph, deed, other] += 1
            has_other = event.target or kind == "became" or seeks
            run.interactions.add((actor.glyph, kind, other if has_other else None))
            is_restart = kind == "became" and other == actor.glyph
            run.born[other] += deed in ("cloned", "added", "transformed") and not is_restart
            by_node = any(action.name in ENDINGS for action in node.actions)
            contacts = actor.edges[edges[event.actor]].contacts if event.actor in edges else []
            cause = touched or (contacts[0] if by_node and contacts else None)
            if cause and kind == "lost" and frame.status == "lost":
                run.deeds[_catch(cast, cause, actor.glyph)] = 1
            elif cause and deed in ("died", "transformed") and event.actor not in taken:
                run.deeds[cause, "caught", actor.glyph] += 1
        run.lived.update(one.glyph for one in frame.instances)
    for glyph, number in simulation.visited.edges:
        for part in cast[glyph].edges[number].parts:
            if part.name in ("touch", "nextTo", "within") and not part.negated:
                run.interactions.add((glyph, part.name, part.target))
    run.status, run.left = frame.status, {one.glyph for one in frame.instances}
    for term in set(world.lose) if frame.status == "lost" else ():
        if term.on and term.on != term.target and term.target in run.left:
            run.deeds[_catch(cast, term.on, term.target)] += 1
    return run


def _catch(cast, other, subject):
    reverse = cast[other].playable and not cast[subject].playable
    return (subject, "caught", other) if reverse else (other, "caught", subject)


def fresh_runs(world):
    return [watch(world, seed) for seed in FRESH]


def share(world, deed):
    return sum(run.deeds[deed] > 0 for run in fresh_runs(world)) / len(FRESH)


def is_seen(world, deed):
    """On the seed that its maker sees or, if that is random, in most runs."""
    if world.seed != RANDOM_SEED:
        return watch(world).deeds[deed] > 0
    if share(world, deed) >= 0.75:
        return True
    return mean(watch(world, seed).deeds[deed] > 0 for seed in _TIE_BREAK) > 0.5


def read_deeds(clauses, world, it=None):
    """Each (adverb, deed) of "the Dog now chases the Fox and the Hen; ...". All must be read."""
    glyphs = {f"the {one.label}": one.glyph for one in world.entities} | {"it": it, "": it}
    verbs = "|".join(_EVENTS)
    deeds = []
    for clause in (clauses[0].lower() + clauses[1:]).split("; "):
        clause = re.sub(r"is (now|no longer|hardly ever) blocked", r"\1 is blocked", clause)
        found = re.fullmatch(rf"(.*?) ?(now |no longer |hardly ever |)({verbs}) (.*)", clause)
        assert found, f"cannot check {clause!r}"
        subject, adverb, verb, objects = found.groups()
        for name in objects.split(" and "):
            if verb in ("gathers", "heads for", "backs away from"):
                assert not world.entity(glyphs[name]).moves
            deeds.append((adverb.strip(), (glyphs[subject], _EVENTS[verb], glyphs[name])))
    return deeds


def check_story(sentence, world, it=None):
    """One that is not about the seed on show must say so."""
    clauses = sentence.removesuffix(".").removeprefix("In most runs, ")
    assert sentence.startswith("In most runs, ") == (world.seed == RANDOM_SEED), sentence
    deeds = [deed for _, deed in read_deeds(clauses, world, it)]
    for deed in deeds:
        assert is_seen(world, deed), (sentence, deed)
    return deeds


def check_notes(world):
    clauses = world.notes.removeprefix("Seen in trial runs: ").removesuffix(".")
    for _, deed in read_deeds(clauses, world) if clauses else ():
        assert is_seen(world, deed), (world.notes, deed)
