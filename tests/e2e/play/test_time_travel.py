import csv
import io

from playwright.sync_api import expect

import fortress
from tests.support.browser import expect_tick, press
from tests.support.player import board, open_panel, picture, saved_by, scrub_to
from tests.support.studio import button
from tests.support.texts import ONE_CRATE, REPLAYS, SEEDED_POND, example

NIGHT = REPLAYS["until-dawn"][:12]


def pictures_of(page, keys):
    return [press(page, key) or picture(page) for key in keys]


def test_rewinding_and_the_same_keys_give_the_same_frames(page, play, clock):
    play(example("until-dawn"))
    first = pictures_of(page, NIGHT)
    assert len(set(first)) > 6
    for _ in range(5):
        page.keyboard.press("z")
    assert pictures_of(page, NIGHT[-5:]) == first[-5:]
    scrub_to(page, 0)
    assert pictures_of(page, NIGHT) == first


def test_speed_and_the_xray_change_nothing(page, play, clock):
    play(example("wolves-sheep-grass"), "#seed=3&keys=&tick=60&replay=1")
    clock.run_for(100)
    expect_tick(page, 60)
    plain = picture(page), page.get_by_role("log").text_content()
    page.get_by_label("Speed").select_option(label="240/s")
    for key in "rxnnp":
        page.keyboard.press(key)
    clock.run_for(500)
    page.keyboard.press("x")
    scrub_to(page, 60)
    clock.run_for(100)
    assert (picture(page), page.get_by_role("log").text_content()) == plain


def test_playing_on_from_the_past_branches_and_the_other_branch_is_kept(page, play):
    play(ONE_CRATE)
    press(page, "RRRR")
    scrub_to(page, 1)
    expect(page.get_by_text("You win")).to_be_hidden()
    press(page, "D")
    expect(page.get_by_role("slider")).to_have_attribute("max", "2")
    expect(board(page)).to_have_accessible_name("The board, 8 by 4. You are at 2, 2.")
    button(page, "Other branch").click()
    expect(page.get_by_text("You win")).to_be_visible()


def test_the_log_filters_downloads_and_jumps(page, play):
    play(ONE_CRATE)
    press(page, "RRRD")
    lines = page.get_by_role("log").get_by_role("paragraph")
    pushes = ["2 Keeper #1 pushed Crate #2", "3 Keeper #1 pushed Crate #2"]
    page.get_by_label("Kind of event").select_option(label="moved")
    expect(lines).to_have_text(["1 Keeper #1 moved to 2, 1", "4 Keeper #1 moved to 4, 2"])
    page.get_by_label("Entity").select_option(label="Crate")
    expect(lines).to_have_text(["Nothing like that has happened yet."])
    page.get_by_label("Kind of event").select_option(label="any event")
    expect(lines).to_have_text(pushes)
    file = saved_by(page, button(page, "Download"))
    assert (file.suggested_filename, file.path().read_text()) == (
        "One Crate log.txt",
        "".join(f"{line}\n" for line in pushes),
    )
    lines.first.click(position={"x": 300, "y": 5})
    expect_tick(page, 2)


def test_the_chart_goes_to_a_tick_and_its_csv_has_the_engines_counts(page, play):
    text = example("forest-fire")
    play(text, "#seed=3&keys=&tick=100&replay=1")
    expect_tick(page, 100)
    open_panel(page, "Chart")
    chart = page.get_by_role("img", name="counts and numbers").last
    chart.click()
    tick = int(page.get_by_role("slider", name="Timeline").input_value())
    assert 40 < tick < 70

    world = fortress.parse(text)
    counts = [
        [
            frame.tick,
            *(sum(one.glyph == g for one in frame.instances) for g in world.labels()),
            *frame.numbers.values(),
        ]
        for frame in fortress.run(world, "3", tick)
    ]
    file = saved_by(page, button(page, "Download CSV")).path()
    _, *rows = csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig")))
    assert [list(map(int, row)) for row in rows] == counts


def test_a_line_is_hidden_by_its_name_and_so_left_out_of_the_picture(page, play, clock):
    play(SEEDED_POND)
    open_panel(page, "Chart")
    whole = saved_by(page, button(page, "Save picture")).path().read_bytes()
    page.get_by_role("list", name="Legend").get_by_role("button", name="Frog").click()
    less = saved_by(page, button(page, "Save picture")).path().read_bytes()
    assert whole.startswith(b"\x89PNG")
    assert less != whole


def test_names_are_text_to_a_spreadsheet(page, play, clock):
    play(SEEDED_POND.replace("Heron", '=1+1,"猫"').replace("- Frog", "- @frog"))
    open_panel(page, "Chart")
    file = saved_by(page, button(page, "Download CSV")).path()
    titles = next(csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig"))))
    assert titles[:3] == ["tick", '\'=1+1,"猫" (H)', "'@frog (f)"]
