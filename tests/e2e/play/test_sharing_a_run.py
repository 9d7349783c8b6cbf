import base64
import gzip
import io
import json
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageSequence
from playwright.sync_api import expect

from fortress.model.vocabulary import BOARD, PALETTE
from tests.support.browser import accessibility_faults, expect_tick, press
from tests.support.games import CORRIDOR, TOLL_ROAD
from tests.support.player import (
    board,
    cue,
    look_inside,
    open_panel,
    picture,
    saved_by,
    scrub_to,
    shared,
)
from tests.support.requirements import ROOT
from tests.support.studio import button, load, tab
from tests.support.texts import HOSTILE, LEVEL_REPLAYS, MARKUP, ONE_CRATE, REPLAYS, example


def pixels_of(page):
    data = base64.b64decode(picture(page).partition(",")[2])
    return Image.open(io.BytesIO(data)).convert("RGB")


def differing(one, other):
    return (np.asarray(one) != np.asarray(other)).any(axis=2).sum()


def save(page, name):
    button(page, "Share").click()
    return saved_by(page, page.get_by_role("dialog").get_by_text(name, exact=True))


@pytest.mark.journey
def test_a_replay_opens_the_same_moment_for_a_stranger_and_in_a_terminal(
    page, play, new_context, tmp_path
):
    text = example("midnight-snack").replace("seek @", "chase @")  # so that the mouse lives
    play(text)
    open_panel(page, "Settings")
    page.get_by_role("textbox", name="Seed").fill("it's $a & 猫")
    page.keyboard.press("Enter")
    press(page, "DDRRUU")
    page.keyboard.press("z")
    page.get_by_label("Autopilot").check()
    page.keyboard.type("...")
    page.get_by_label("Autopilot").uncheck()
    press(page, "R.L")
    scrub_to(page, 10)
    command = shlex.split(shared(page, "Command"))
    assert command[-1] == "--inputs=DDRRUAAAR."

    stranger = new_context().new_page()
    look_inside(stranger)
    stranger.goto(shared(page, "This moment"))
    expect_tick(stranger, 10)
    assert picture(stranger) == picture(page)

    (tmp_path / "FILE").write_text(text, encoding="utf-8")
    output = subprocess.check_output([sys.executable, "-m", *command, "--json"], cwd=tmp_path)
    frame = json.loads(output.splitlines()[-1])
    seen = []
    for _ in frame["instances"]:
        stranger.keyboard.press("n")
        seen.append(
            stranger.get_by_role("region", name="X-ray").evaluate(
                """xray => [
                    xray.querySelector("h2").textContent.split("#")[1],
                    ...xray.textContent.match(/, at (\\d+), (\\d+)/).slice(1),
                    [...xray.querySelectorAll(".graph-node")]
                        .findIndex(node => node.ariaCurrent === "true"),
                ].map(Number)"""
            )
        )
    assert frame["tick"] == 10
    assert seen == [[one["id"], one["x"], one["y"], one["node"]] for one in frame["instances"]]
    stranger.keyboard.press("n")
    expect(stranger.get_by_role("region", name="X-ray")).to_contain_text(f"#{seen[0][0]}")


def test_a_drafts_replay_carries_the_fortress_too(studio, new_context):
    load(studio, ONE_CRATE)
    tab(studio, "Play")
    press(studio, "RRR")
    stranger = new_context().new_page()
    stranger.goto(shared(studio, "This moment"))
    expect_tick(stranger, 3)
    press(stranger, "R")
    expect(stranger.get_by_text("You win")).to_be_visible()


def test_a_run_with_every_move_undone_opens_paused_at_its_start(page, play, new_context):
    play(ONE_CRATE)
    press(page, "DRLRLRLRLR")
    for _ in range(10):
        page.keyboard.press("z")
    link = shared(page, "This moment")
    assert link.endswith("#seed=7&keys=&tick=0&replay=1")
    stranger = new_context().new_page()
    look_inside(stranger)
    stranger.goto(f"{link}).")
    expect(button(stranger, "Start")).to_be_visible()
    expect_tick(stranger, 0)


@pytest.mark.parametrize("source", ["published", "draft"])
def test_links_open_the_game_or_the_level_without_the_run(page, site, play, new_context, source):
    if source == "published":
        play(TOLL_ROAD, "#level=2")
    else:
        page.goto(f"{site.url}/studio")
        load(page, TOLL_ROAD)
        tab(page, "Play")
        page.goto(f"{shared(page, 'The game')}&level=2")
    expect(board(page)).to_have_accessible_name(re.compile("6 by 3"))
    press(page, "R")
    for target, columns in [("The game", 4), ("This level", 6)]:
        stranger = new_context().new_page()
        stranger.goto(shared(page, target))
        expect(board(stranger)).to_have_accessible_name(re.compile(rf"{columns} by 3.* at 1, 1"))


def test_the_qr_code_holds_the_link_and_the_menu_is_accessible(page, play):
    play(ONE_CRATE)
    press(page, "RR")
    button(page, "Share").click()
    expect(page.get_by_role("dialog")).to_be_visible()  # it is fetched on demand
    for fold in page.get_by_role("dialog").locator("summary").all():
        fold.click()
    page.get_by_role("radio", name="This moment").check()
    link = page.get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("keys=RR"))
    seen = Image.open(io.BytesIO(page.get_by_role("img", name="QR code").screenshot()))
    page.evaluate((ROOT / "frontend/node_modules/jsqr/dist/jsQR.js").read_text("utf-8"))
    scan = "([data, size]) => jsQR([...atob(data)].map(byte => byte.charCodeAt()), ...size).data"
    data = base64.b64encode(seen.convert("RGBA").tobytes()).decode()
    assert page.evaluate(scan, [data, list(seen.size)]) == link.input_value()
    assert accessibility_faults(page) == []


def test_a_link_that_is_too_long_for_a_qr_code_says_so(studio):
    load(studio, example("ember-keep"))
    button(studio, "Share").click()
    studio.get_by_text("QR code", exact=True).click()
    expect(studio.get_by_role("dialog")).to_contain_text("This link is too long for a QR code")


def test_a_replay_link_that_is_cut_off_says_so_and_a_whole_one_then_opens(page, play):
    play(ONE_CRATE, "#seed=7&keys=R3&tick=3&rep")
    expect(cue(page)).to_contain_text("cut off or damaged")
    page.goto(f"{page.url}lay=1")
    expect_tick(page, 3)


def test_the_gif_shows_the_run_that_was_played(page, play):
    play(example("castle-thief"))
    open_panel(page, "Settings")
    page.get_by_label("Size").select_option(label="up to 24 pixels")  # as in the GIF
    press(page, "RRR")
    scrub_to(page, 0)
    played = [pixels_of(page)]
    played += [press(page, key) or pixels_of(page) for key in REPLAYS["castle-thief"][:12]]
    with Image.open(save(page, "Save a GIF").path()) as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
    # A GIF has no blends, so the rounded corners of the player's ring differ.
    assert max(differing(*pair) for pair in zip(frames, played, strict=True)) < 60
    assert min(differing(*pair) for pair in pairwise(frames)) > 200


def test_a_gif_carries_the_level_the_starts_and_the_sliders_and_follows_the_view(page, play):
    run = "seed=1&keys=R8&tick=8&level=2&start=lit.1&set=6.lit.0&replay=2"
    play(CORRIDOR, f"#{run}")
    expect(board(page)).to_have_accessible_name(re.compile("at 9, 1"))
    with Image.open(save(page, "Save a GIF").path()) as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]

    def where(frame, colour):
        wanted = ImageColor.getrgb(colour)
        return [x for x in range(4) if frame.getpixel((32 * x + 16, 33)) == wanted]

    assert {frame.size for frame in frames} == {(4 * 32, 3 * 32)}
    assert [where(frame, BOARD.controlled) for frame in frames] == [[x % 4] for x in range(1, 10)]
    # The walker leaves a trail while `lit` is 1, and the view shows what lies on its own screen.
    assert [where(frames[tick], PALETTE["red"]) for tick in (2, 6, 8)] == [[2], [0, 1, 2], []]


@pytest.mark.parametrize(
    ("source", "name"), [("published", "Save the offline game"), ("draft", "Save a zip")]
)
def test_the_offline_file_and_the_zip_play_every_level_with_no_network(
    page, site, play, new_context, tmp_path, source, name
):
    if source == "published":
        play(example("slippery-supper"))
    else:
        page.goto(f"{site.url}/studio")
        load(page, example("slippery-supper"))
    file, saved = tmp_path / "index.html", save(page, name)
    if saved.suggested_filename.endswith(".zip"):
        shutil.unpack_archive(saved.path(), tmp_path, "zip")
    else:
        saved.save_as(file)

    player = new_context(offline=True).new_page()
    asked = []
    player.on("request", lambda request: asked.append(request.url))
    player.goto(file.as_uri())
    expect(board(player)).to_be_in_viewport(ratio=1)
    assert accessibility_faults(player) == []
    for level, keys in enumerate(LEVEL_REPLAYS["slippery-supper"]):
        if level:
            button(player, "Next level").click()
        press(player, keys)
        expect(player.get_by_text("You win").first).to_be_visible()
    expect(button(player, "Next level")).to_have_count(0)
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]


def test_the_embed_fits_any_width(page, play, new_context, tmp_path):
    play(example("crates"))
    (tmp_path / "blog.html").write_text(shared(page, "Embed code"), encoding="utf-8")
    host = new_context().new_page()
    host.goto((tmp_path / "blog.html").as_uri())
    for width in (320, 700, 1200):
        host.set_viewport_size({"width": width, "height": 700})
        expect(host.locator("iframe")).to_have_js_property("offsetWidth", width - 16)
        inside = host.frame_locator("iframe")
        expect(inside.locator("html")).to_have_js_property("scrollWidth", width - 16)
        expect(board(inside)).to_be_in_viewport(ratio=1)


def test_markup_stays_text_in_the_embed_code_and_the_offline_file(
    page, play, new_context, tmp_path
):
    play(HOSTILE.replace(f"name: {MARKUP}", f'name: "{MARKUP}'))
    code = shared(page, "Embed code")
    save(page, "Save the offline game").save_as(tmp_path / "index.html")
    host = new_context().new_page()
    host.goto((tmp_path / "index.html").as_uri())
    expect(host.get_by_role("heading")).to_have_text(f'"{MARKUP}')
    expect(board(host)).to_be_visible()
    host.set_content(code)
    expect(host.locator("body > *")).to_have_attribute("title", f'"{MARKUP}')


def test_the_play_page_starts_with_under_150_kb_of_gzipped_script(page, play):
    scripts = []
    page.on("response", lambda got: got.request.resource_type == "script" and scripts.append(got))
    play(example("crates"))
    page.wait_for_load_state("networkidle")
    assert 50_000 < sum(len(gzip.compress(script.body())) for script in scripts) < 150_000
