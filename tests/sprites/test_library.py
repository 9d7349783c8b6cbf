from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fortress
from fortress.model.checks.diagnosis import diagnose
from fortress.search.partner.suggesting.matching import drawings_for
from fortress.sprites.drawings import KINDS, library


def test_there_are_over_400_sound_sprites_with_their_own_names_and_pixels():
    drawings = library()
    assert len({one.name for one in drawings}) == len(drawings) > 400
    assert len({one.sprite.rows for one in drawings}) == len(drawings)
    assert min(Counter(one.kind for one in drawings)[kind] for kind in KINDS) >= 15
    for one in drawings:
        entity = fortress.Entity("a", [fortress.Node("idle")], sprite=one.sprite)
        assert diagnose(fortress.Fortress(entities=[entity])) == [], one.name


def test_each_is_found_first_by_its_own_name_and_found_by_its_tags():
    for one in library():
        assert drawings_for(one.name)[0] == one
        assert all(one.name in [it.name for it in drawings_for(tag)] for tag in one.tags)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("DRAGONS", "Dragon"),
        ("wolves", "Wolf"),
        ("Zombies", "Zombie"),
        ("mice", "Mouse"),
        ("Angry sheep 2", "Sheep"),
        ("King of the frogs", "King"),
        ("dragonslayer", "Dragon"),
        ("fire drake", "Dragon"),
        ("skeletn", "Skeleton"),
        ("Éléphant", "Elephant"),
    ],
)
def test_a_name_is_found_as_people_type_it(typed, name):
    assert drawings_for(typed)[0].name == name


def test_a_colour_in_the_name_paints_it():
    plain, painted = (drawings_for(name)[0].sprite for name in ("dragon", "Blue dragon"))
    assert (painted.rows, painted.colours[0]) == (plain.rows, "blue")
    assert drawings_for("orange")[0] in library()


def test_words_that_the_library_has_are_not_taken_for_slips():
    assert {"Cow", "Kangaroo"}.isdisjoint(one.name for one in drawings_for("castle wall"))
    assert "Red Blood Cell" not in [one.name for one in drawings_for("red knight")]


def test_nonsense_finds_nothing():
    assert drawings_for("qzxv") == drawings_for("7 !") == []


@given(st.text(max_size=80))
def test_any_name_gives_each_sprite_at_most_once(name):
    names = [one.name for one in drawings_for(name)]
    assert len(set(names)) == len(names)
