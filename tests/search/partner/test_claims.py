"""Every sentence and figure of every offer, held against runs that the partner never made."""

import random
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean, stdev

import pytest

import fortress
from fortress.examples import load_examples
from fortress.model.fortress import RANDOM_SEED
from fortress.model.prose.sentences import describe_machine, describe_node
from fortress.model.rules import Node
from fortress.search.partner.judging.roles import glyphs_in_trials
from tests.search.partner import witness
from tests.search.partner.commenting import check_comments, with_comments
from tests.search.partner.imitator import agreement, single_agreements
from tests.search.partner.witness import check_notes, check_story, fresh_runs, share, watch
from tests.support.sampling import sampled
from tests.support.strategies import random_fortress

# The witness reads every frame in Python, so it is spared the largest.
EXAMPLES = ["until-dawn", "castle-thief"]
SMALL = [n for n in range(60) if 16 <= random_fortress(n).population_cap <= 130]
NEWER = ["burrow", "ghost-maze", "hop", "quest"]  # of version 2
WRITTEN = [*(f"random {n}" for n in SMALL[:10]), *EXAMPLES]
WORLDS = sampled([*WRITTEN, "surprise 0"], quick=3) + sampled(NEWER, quick=1)


@cache
def surprises():
    return fortress.surprise(3, many=0.2)


@cache
def world_of(name):
    return with_comments(plain_world_of(name))


def plain_world_of(name):
    """Random ones have a fixed or a random seed by turns, and notes that are the partner's."""
    kind, _, number = name.partition(" ")
    if kind == "surprise":
        return surprises()[int(number)]
    if name in NEWER:
        return fortress.load(Path(__file__).parents[1] / "worlds" / f"{name}.txt")
    if kind != "random":
        return load_examples()[name]
    seed = number if SMALL.index(int(number)) % 2 else RANDOM_SEED
    notes = "Seen in trial runs: the a pushes the a."
    return replace(random_fortress(int(number)), seed=seed, notes=notes)


def check_offered(offered, name):
    """Its comments and its notes."""
    check_comments(offered, world_of(name))
    if name in EXAMPLES + NEWER:
        assert offered.notes == world_of(name).notes
    else:
        check_notes(offered)


def assert_near(figure, values, runs):
    """Within four standard errors of the two means, and the rounding."""
    spread = max(stdev(values), 0.25) * (1 / len(values) + 1 / runs) ** 0.5
    assert figure == pytest.approx(mean(values), abs=4 * spread + 0.05)


@pytest.mark.slow
def test_a_surprises_notes_are_seen_on_its_own_seed():
    for world in [*surprises(), *fortress.surprise(4, busy=1, many=0)]:
        assert world.notes
        check_notes(world)


@pytest.mark.parametrize("name", WORLDS)
def test_what_is_said_of_a_variation_is_so(name):
    parent = world_of(name)
    for variation in fortress.breed(parent, 1):
        check_offered(variation.fortress, name)
        check_summary(variation, parent)


def check_summary(variation, parent):
    child, summary = variation.fortress, variation.summary
    for change in variation.changes:
        summary = summary.replace(change, "")
    if quoted := re.match(r"(.+?)(?:: | lost )“(.*?)”(?: became “(.*?)”)?", summary):
        had, has = (describe_machine(named(w, quoted[1]), w.labels()) for w in (parent, child))
        assert quoted[2] in set(had) - set(has)
        assert quoted[3] is None or quoted[3] in set(has) - set(had)
        summary = summary[quoted.end() :]
    for sentence in re.findall(r"\S[^.]*\.", summary):
        if found := re.fullmatch(r"(.*) can (now|no longer) (.*)\.", sentence):
            had, has = (actions_of(named(w, found[1]), w) for w in (parent, child))
            assert set(found[3].split(" or ")) <= (has - had if found[2] == "now" else had - has)
        elif " now " in sentence:
            assert not any(share(parent, deed) for deed in check_story(sentence, child))
        else:
            for adverb, deed in witness.read_deeds(sentence[:-1], child):
                assert share(child, deed) <= {"no longer": 0, "hardly ever": 0.25}[adverb]
    # Whatever else is said, a catch that is lost is told.
    usual = set.intersection(*(set(run.deeds) for run in fresh_runs(parent)))
    for one, kind, other in usual:
        if kind == "caught" and one != other and not share(child, (one, kind, other)):
            assert re.search("no longer|hardly ever", variation.summary)


def named(world, label):
    return next(one for one in world.entities if one.label == label)


def actions_of(entity, world):
    lists = (*entity.nodes, *(Node.of(rule.then) for rule in entity.whenever))
    return {describe_node(node, world.labels(), "do") for node in lists}


@pytest.mark.parametrize("name", WORLDS)
def test_what_is_said_of_a_newcomer_is_so(name):
    world = world_of(name)
    for offer in fortress.suggest_entities(world, 1):
        grown, me = offer.fortress, offer.glyph
        check_offered(grown, name)
        story, *others = re.findall(r"\S[^.]*\.", offer.reason)
        check_story(story, grown, me)
        for sentence in others:
            check_warning(sentence, grown)
        check_role(offer, world)
        counts = [
            sum(
                me in (one, other) and other not in (one, None)
                for one, _, other in run.interactions
            )
            for run in fresh_runs(grown)
        ]
        assert_near(offer.interactions, counts, 12)
        changed = [one.glyph for one in world.entities if grown.entity(one.glyph) != one]
        assert offer.adapted == changed


def check_warning(sentence, world):
    if found := re.fullmatch(r"It can wipe out the (.*)\.", sentence):
        for label in found[1].split(" and the "):
            assert any(named(world, label).glyph not in run.left for run in fresh_runs(world))
    else:
        player = named(world, re.fullmatch(r"You lose when no (.*) is left\.", sentence)[1])
        assert all(run.status != "running" or player.glyph in run.left for run in fresh_runs(world))


def check_role(offer, world):
    grown, me = offer.fortress, offer.glyph
    movers = [one for one in world.entities if one.moves and one.glyph in glyphs_in_trials(world)]
    catches = [(me, "caught", one.glyph) for one in movers]
    handlings = [(glyph, kind, me) for glyph in world.labels() for kind in ("caught", "pushed")]
    assert grown.entity(me).moves == (offer.role in ("enemy", "bystander"))
    if offer.role == "enemy":
        of_players = [deed for deed in catches if world.entity(deed[2]).playable]
        assert any(witness.is_seen(grown, deed) for deed in of_players or catches)
    elif offer.role == "bystander":
        frights = [(glyph, "fled", me) for glyph in world.labels()]
        assert not any(share(grown, deed) for deed in catches + frights)
    elif offer.role == "item":
        assert any(witness.is_seen(grown, deed) for deed in handlings)
    else:
        assert not any(share(grown, deed) for deed in handlings)


def matches_in(world):
    """One bout to survive and one to catch, the player if there is one."""
    present = [one for one in world.entities if one.glyph in glyphs_in_trials(world)]
    fighters = [one for one in present if one.moves and not one.playable]
    for fighter in fighters[:1]:
        others = sorted(
            (one for one in present if one is not fighter), key=lambda e: not e.playable
        )
        yield from (
            (fighter.glyph, quarry) for quarry in [None, *(one.glyph for one in others[:1])]
        )


@pytest.mark.parametrize("name", WORLDS)
def test_what_is_said_of_a_bout_is_so(name):
    world = world_of(name)
    for glyph, quarry in matches_in(world):
        try:
            bout = fortress.spar(world, glyph, 1, quarry=quarry)
        except ValueError as refusal:
            assert "cannot spar" in str(refusal)  # noqa: PT017
            continue
        before, after = (scores(one, glyph, quarry) for one in (world, bout.fortress))
        if "did not appear" in bout.message:
            assert len(before) <= 1
            continue
        for figure, values in ((bout.before, before), (bout.after, after)):
            if len(values) > 1:
                assert_near(figure, values, 40)
        check_bout_message(bout, world, quarry)
        assert bout.sentences == describe_machine(bout.fortress.entity(glyph), world.labels())
        if bout.improved:
            assert mean(after) >= mean(before)
            check_offered(bout.fortress, name)
        else:
            assert bout.fortress == world


def scores(world, glyph, quarry):
    """A few runs that are all alike say nothing of a rare end, so then it watches more."""
    few = scores_in(fresh_runs(world), glyph, quarry)
    if quarry or len(set(few)) != 1:
        return few
    return scores_in([watch(world, seed) for seed in range(9000, 9100)], glyph, quarry)


def scores_in(runs, glyph, quarry):
    if quarry:
        return [run.deeds[glyph, "caught", quarry] for run in runs]
    return [run.lived[glyph] / run.born[glyph] for run in runs if run.born[glyph]]


def check_bout_message(bout, world, quarry):
    verdict, basis = bout.message.split(" That is from ")
    figures = [
        float(n) / (100 if unit else 1) for n, unit in re.findall(r"(\d+\.?\d*)(%?)", verdict)
    ]
    assert figures == pytest.approx([bout.after, bout.before][: 1 + bout.improved])
    assert ("up from" in verdict) == bout.improved == (bout.after > bout.before)
    assert quarry is None or world.entity(quarry).label in verdict
    assert f"up to {witness.TICKS} ticks" in basis
    assert ("autopilot" in basis) == world.playable


@pytest.mark.parametrize(
    "name", [*(name for name in WRITTEN if plain_world_of(name).playable), "burrow"]
)
def test_what_is_said_of_a_lesson_is_so(name):
    world, rng = world_of(name), random.Random(name)
    pupil = next(one for one in world.entities if one.playable)
    replays = [(seed, "".join(key * 3 for key in rng.choices("UDLR.", k=9))) for seed in range(6)]
    keys, singles = single_agreements(world, pupil.glyph, replays)
    if not keys:
        with pytest.raises(ValueError, match="no key of these replays"):
            fortress.teach(world, pupil.glyph, replays, 0)
        return
    lesson = fortress.teach(world, pupil.glyph, replays, 0)
    taught = lesson.fortress.entity(pupil.glyph)
    if sought := [one.target for one in taught.automatic_actions() if one.name == "seek"]:
        _, singles = single_agreements(world, pupil.glyph, replays, sought)
    assert lesson.keys == keys
    assert f"{keys} key" in lesson.message or lesson.agreement < 0.3
    assert lesson.agreement == pytest.approx(agreement(world, taught, replays), abs=1e-3)
    assert lesson.single_agreement == pytest.approx(max(singles.values()), abs=1e-3)
    assert singles[lesson.single_action] == pytest.approx(lesson.single_agreement, abs=1e-3)
    assert lesson.sentences == describe_machine(taught, world.labels())
    check_offered(lesson.fortress, name)
    if lesson.rivalry:
        check_offered(less_the_rivals_supplies(lesson.rivalry, world), name)
        check_rivalry(lesson, world)


def less_the_rivals_supplies(game, world):
    """Without its numbers, scatter and later starts, which no other offer may add."""
    if not world.more_levels:
        return game
    levels = [replace(one, instances=one.instances[:-1]) for one in game.more_levels]
    numbers, scatter = game.numbers[: len(world.numbers)], game.scatter[: len(world.scatter)]
    return replace(game, more_levels=levels, numbers=numbers, scatter=scatter)


def check_rivalry(lesson, world):
    game, rival = lesson.rivalry, lesson.rivalry.entities[-1].glyph
    if world.seed != RANDOM_SEED and watch(world, key=".").status != "won":
        assert watch(game, key=".").status != "won"
    if race := re.search(
        r"with (\d+) Flags?, and each (.*) that the rival gets", lesson.rivalry_message
    ):
        flag, prizes = (
            named(game, "Flag").glyph,
            [named(game, n).glyph for n in race[2].split(" or ")],
        )
        assert sum(one.glyph == flag for one in game.instances) == int(race[1])
        for run in fresh_runs(game):
            lost = sum(run.deeds[glyph, "caught", flag] for glyph in (rival, *prizes))
            assert lost >= min(sum(run.deeds[rival, "caught", one] for one in prizes), int(race[1]))
            assert flag in run.left or run.status != "won"
            assert (
                flag in run.left or run.status == "lost" or "cannot win" in lesson.rivalry_message
            )
