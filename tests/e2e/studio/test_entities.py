import pytest
from playwright.sync_api import expect

from fortress.model.looks import Sprite
from tests.support.studio import (
    add_rule,
    button,
    cell,
    census,
    choose,
    details,
    drag,
    edge,
    give_file,
    load,
    node,
    radio,
    region,
    rules,
    saved,
    sentence,
    start,
    tab,
)
from tests.support.texts import ONE_CRATE


@pytest.mark.journey
def test_a_newcomer_makes_one_creature_chase_another_in_five_steps(studio):
    button(studio, "+ New entity").click()
    studio.keyboard.type("Owl")
    add_rule(studio, "hunt", "Heron")
    button(studio, "Put one on the map").click()
    assert "While waiting, if a Heron is within 8: find its way to it" in rules(studio)
    tab(studio, "Play")
    expect(studio.get_by_role("log")).to_contain_text("took Heron")


def test_the_palette_asks_for_a_target_after_the_action(studio):
    button(studio, "+ Add a node").click()
    button(region(studio, "Actions"), "flee from …").click()
    expect(studio.get_by_role("option")).to_have_text(["Frog", "Reed", "Heron"])
    choose(studio, "Reed")
    button(studio, "+ Add a node").click()
    button(studio, "Search…").click()
    studio.keyboard.type("multiply")
    expect(studio.get_by_role("dialog")).to_contain_text("Creates another of its kind")
    choose(studio, "multiply ahead")
    assert list(map(str, saved(studio).entities[0].nodes[3:])) == ["flee ~", "clone ahead"]


def test_the_graph_of_a_single_node_is_folded(studio):
    button(studio, "+ New entity").click()
    expect(region(studio, "Graph")).to_be_hidden()
    add_rule(studio, "flee", "Heron")
    expect(node(studio, "fleeing from a Heron")).to_be_in_viewport()
    expect(button(studio, "Zoom Out")).to_be_hidden()
    node(studio, "waiting").focus()
    low = region(studio, "Graph").bounding_box()["height"]
    button(studio, "Enlarge").click()
    assert region(studio, "Graph").bounding_box()["height"] > 1.5 * low


def test_a_part_of_the_graph_is_changed_by_menu_button_or_key(studio):
    node(studio, "waiting").click(button="right")
    choose(studio, "Make start")
    node(studio, "wandering").click()
    button(region(studio, "Graph"), "Change").click()
    button(studio.get_by_role("dialog"), "wandering").click()
    choose(studio, "multiply")
    button(studio, "Close").click()
    node(studio, "chasing a Frog").press("Delete")
    edge(studio, "after 8 ticks").press("F2")
    choose(studio, "Delete")
    heron = saved(studio).entities[0]
    assert list(map(str, heron.nodes + heron.edges)) == ["idle", "clone"]


def test_warnings_stand_on_their_nodes_and_edges_with_a_fix(studio):
    idles = "".join(f"{n}: idle\n" for n in range(1, 8))
    text = ONE_CRATE.replace("-- EDGES --\n", f"{idles}-- EDGES --\n0-1: step 1\n0-0: none\n", 1)
    load(studio, text)
    expect(studio.locator(".graph-node[data-warned=true]")).to_have_count(6)
    expect(studio.locator(".graph-label[data-warned=true]")).to_have_text("otherwise")

    button(studio.locator(".warning", has_text="never followed"), "Delete").click()
    button(region(studio, "Rules"), "Lead a rule to it").first.click()
    choose(studio, "waiting (stage 1)", "after 5 ticks")
    expect(studio.locator("[data-warned=true]")).to_have_count(5)


def test_a_glyph_changes_everywhere_unless_it_is_taken_or_no_glyph(studio):
    radio(studio, "Frog").click()
    glyph = details(studio).get_by_role("textbox", name="Glyph")
    for refused, reason in {"H": "Another entity", "#": "is a wall", "👍🏽": "single"}.items():
        glyph.fill(refused)
        expect(studio.locator(".toast")).to_contain_text(reason)
    glyph.fill("🐸")
    assert saved(studio).entities[0].mentions == ["🐸"]


def test_deleting_an_entity_first_shows_what_depends_on_it(studio):
    radio(studio, "Frog").click()
    button(details(studio), "Delete this entity").click()
    dialog = studio.get_by_role("dialog")
    expect(dialog.get_by_role("listitem")).to_have_text(
        [
            "3 on the map",
            "Heron: chasing a Frog, taking a Frog here, 3 rules",
            "Reed: creating a Frog, 3 rules",
        ]
    )
    button(dialog, "Delete").click()
    expect(census(studio)).not_to_contain_text("Frog")
    button(studio, "Undo").click()
    expect(radio(studio, "Frog")).to_be_checked()


def test_an_entity_file_is_imported_with_its_targets_bound_as_chosen(studio):
    give_file(studio, button(studio, "Import"), "H - Hawk\n-- NODES --\n0: chase m\n")
    expect(studio.get_by_role("dialog")).to_contain_text("Hawk with the glyph A, since H is taken")
    studio.get_by_label("Its rules mention m").select_option(label="Frog")
    button(studio, "Add to the cast").click()
    expect(sentence(studio, "While chasing a Frog")).to_be_visible()
    assert list(saved(studio).labels().values()) == ["Heron", "Frog", "Reed", "Hawk"]


def test_a_sprite_is_drawn_mirrored_filled_flipped_and_recoloured(studio):
    def pixel(x, y):
        return cell(studio, x, y, (8, 8))

    load(studio, ONE_CRATE)
    button(studio, "Sprite").click()
    studio.get_by_label("Mirror as I draw").check()
    drag(studio, pixel(0, 1), pixel(3, 1))
    studio.get_by_label("Mirror as I draw").uncheck()
    radio(studio, "slate").click()
    drag(studio, pixel(0, 3))
    radio(studio, "Fill").click()
    drag(studio, pixel(5, 0))
    button(studio, "Change this colour").click()
    choose(studio, "teal")
    button(studio, "Flip across").click()
    button(studio, "Flip over").click()
    rows = (*["........"] * 4, ".......3", "........", "11111111", "33333333")
    assert saved(studio).entities[0].sprite == Sprite(("yellow", "white", "teal", "red"), rows)

    board = studio.get_by_role("img", name="The board")
    as_sprites = board.screenshot()
    button(studio, "Glyphs").click()
    assert board.screenshot() != as_sprites


def test_a_behaviour_that_changes_its_target_says_so_and_new_rules_come_into_sight(studio):
    add_rule(studio, "collect", "Reed")
    expect(studio.locator(".rule-line").first).to_be_in_viewport()
    add_rule(studio, "be pushed", "Frog")
    button(studio, "Show them").click()
    expect(node(studio, "wandering and pushing a Heron")).to_be_visible()


def test_a_behaviour_says_what_it_brought_or_why_it_does_nothing(studio):
    add_rule(studio, "key and door")
    expect(studio.locator(".toast")).to_contain_text("Key and Door joined the cast.")
    add_rule(studio, "be the player")
    add_rule(studio, "patrol")
    expect(studio.locator(".toast")).to_contain_text("The player decides where Heron goes.")


def test_a_new_draft_does_not_time_out(studio):
    for kind in ("Blank", "The tutorial"):
        start(studio, kind)
        button(studio, "+ New entity").click()
        assert saved(studio).inactive_limit == 1_000_000
