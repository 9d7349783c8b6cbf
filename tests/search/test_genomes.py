import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.vocabulary import ACTIONS, CONDITIONS
from fortress.search.config import Config, read_config
from fortress.search.evolution.drawing import generator, genome_of_any_size, small_genome
from fortress.search.evolution.measures import MEASURES
from fortress.search.evolution.mutation import mutate_a_little, mutate_a_lot
from fortress.search.evolution.scoring import score
from fortress.search.evolution.space import Space
from tests.support.requirements import CONFORMANCE, needs_published

PAPER, FULL = (Space(Config(), once_per_target=each) for each in (False, True))


def of_version_1(words):
    return [name for name, word in words.items() if word.version == 1]


configs = st.builds(
    Config,
    character=st.lists(st.sampled_from("ab猫"), min_size=1),
    action_space=st.lists(st.sampled_from(of_version_1(ACTIONS)[1:]), min_size=1),
    edge_conditions=st.lists(st.sampled_from(of_version_1(CONDITIONS)), min_size=1),
    width=st.integers(3, 9),
    height=st.integers(3, 6),
    pop_perc=st.sampled_from([0.01, 0.25, 1]),
)


@given(configs, st.booleans(), st.integers(0, 999))
def test_any_line_of_mutants_is_sound_and_scores_as_its_file_runs(config, large, seed):
    space, rng = Space(config, once_per_target=large), generator(str(seed))
    draw, mutate = (genome_of_any_size, mutate_a_lot) if large else (small_genome, mutate_a_little)
    genome = first = draw(space, rng)
    before = space.fortress(first, "", "1")
    for _ in range(40):
        genome = mutate(space, rng, genome)
    world = fortress.parse(fortress.dumps(space.fortress(genome, "", "1")))
    runs, scored = fortress.evaluate([world], [7], 30), score(space, genome, [7], 30)
    ran = runs.node_coverage.item(), runs.edge_coverage.item(), runs.population.item()
    assert (scored.node_coverage, scored.edge_coverage, scored.population) == ran
    assert space.fortress(first, "", "1") == before


def test_a_random_fortress_is_as_the_first_paper_draws_it():
    worlds = [PAPER.fortress(small_genome(PAPER, generator(str(n))), "", "1") for n in range(300)]
    entities = [entity for world in worlds for entity in world.entities]
    assert {len(world.instances) for world in worlds} == set(range(1, 31))
    assert {len(entity.nodes) for entity in entities} == set(range(2, 9))
    assert {edge.n for entity in entities for edge in entity.edges} == {None, *range(1, 11)}
    for entity in entities:
        actions = [node.action for node in entity.nodes]
        assert (actions[0], len(set(actions))) == ("idle", len(actions))
        led_to = {edge.destination for edge in entity.edges if edge.source != edge.destination}
        assert len(led_to) == len(actions)


def test_the_hill_climbers_mutants_keep_no_node_that_nothing_leads_to():
    rng = generator("1")
    genome = small_genome(PAPER, rng)
    for _ in range(500):
        genome = mutate_a_little(PAPER, rng, genome)
        for nodes, edges in genome.machines:
            assert {0, *edges[edges[:, 0] != edges[:, 1], 1]} == set(range(len(nodes)))


def test_the_archives_measures_span_what_the_authors_do():
    bounds = {name: measure.bounds(FULL) for name, measure in MEASURES.items()}
    assert bounds == {
        "population": (0, 156),
        "nodes": (15, 1410),
        "edges": (0, 4230),
        "entropy": (0, 1),
    }
    genome = small_genome(FULL, generator("1"))

    def entropy(sizes):
        machines = [genome.machines[0]._replace(nodes=np.zeros(size)) for size in sizes]
        return MEASURES["entropy"].of(FULL, genome._replace(machines=machines), None)

    assert (entropy([94] * 15), entropy(np.linspace(4, 91, 15).astype(int))) == (
        0,
        pytest.approx(1),
    )


@needs_published
def test_the_authors_configurations_load_as_they_are():
    files = (CONFORMANCE / "published/configs").glob("*.yaml")
    loaded = {file.stem: read_config(file.read_bytes()) for file in files}
    sizes = {name: (one.width, len(one.character), one.chosen_seed) for name, one in loaded.items()}
    assert sizes == {
        "beta_config": (15, 15, ""),
        "gamma_config": (15, 15, ""),
        "demo_config": (30, 12, "463858"),
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_configuration_reads_the_same_however_it_was_saved(encoding):
    typed = "# mine\r\ncharacter : [猫, 1]\r\nseed: 010  \r\n"
    assert read_config(typed.encode(encoding)) == Config(character=("猫", "1"), seed="010")


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("widht: 9", 'unknown key "widht"'),
        ("width: 99", "width: Input should be less than or equal to 64"),
        ("action_space: [fly]", 'unknown action "fly"'),
        ("action_space: [idle]", "besides idle"),
        ("character: ['#']", "cannot be a glyph"),
        ("character: [@]", "line 1"),
        ("step_range: [5, 1]", "smaller number first"),
        ("just words", "lines such as"),
        ("width: 9\nwidth: 10", "set twice"),
    ],
)
def test_a_faulty_configuration_is_told_why(text, mentions):
    with pytest.raises(ValueError, match=re.escape(mentions)):
        read_config(text.encode())
