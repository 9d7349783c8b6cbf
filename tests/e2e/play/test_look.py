import random
from dataclasses import replace

from PIL import Image, ImageSequence

import fortress
from fortress.render.png import MapRenderer
from tests.support.browser import expect_tick, press
from tests.support.looks import random_palette, random_sprite
from tests.support.player import board, picture, saved_by
from tests.support.studio import button

# The player's plate is drawn otherwise on a server, so it keeps to a cell that is not compared.
YARD = """\
@
-- NODES --
0: play_move
a
-- NODES --
0: move
b
-- NODES --
0: move
-- FORTRESS --
seed: 7
rules: classic
-- INIT FORT --
###########
#@#...#...#
###.a.#.b.#
###...#...#
###########
"""
TICKS = 10


def dressed_yard():
    rng, world = random.Random(1), fortress.parse(YARD)

    def moving(with_facing="stays"):
        sprite = random_sprite(rng, with_facing)
        return replace(sprite, second_rows=sprite.rows[::-1])

    player, a, b = world.entities
    cast = player, replace(a, sprite=moving("turns")), replace(b, sprite=moving("mirrors"))
    palette = max((random_palette(rng) for _ in range(9)), key=len)
    return replace(
        world, entities=cast, palette=palette, wall_sprite=moving(), floor_sprite=moving()
    )


def test_a_gif_has_the_pixels_that_the_server_draws_even_under_reduced_motion(page, play):
    world = replace(dressed_yard(), rules="online")
    page.emulate_media(reduced_motion="reduce")
    play(fortress.dumps(world))
    press(page, "." * TICKS)
    expect_tick(page, TICKS)
    button(page, "Share").click()
    file = saved_by(page, button(page, "Save a GIF")).path()
    frames = list(fortress.run(world, ticks=TICKS, inputs="." * TICKS))
    assert len({one.facing for frame in frames for one in frame.instances}) == 4
    renderer, compared = MapRenderer(world, 32), (64, 0, 352, 160)
    with Image.open(file) as gif:
        for shown, frame in zip(ImageSequence.Iterator(gif), frames, strict=True):
            drawn = renderer.draw(frame.instances, frame.tick)
            assert shown.convert("RGB").crop(compared).tobytes() == drawn.crop(compared).tobytes()


def test_a_board_alternates_by_tick_unless_its_viewer_prefers_stillness(page, play):
    world = dressed_yard()
    play(fortress.dumps(replace(world, instances=world.instances[:1])))

    def after_a_tick(tick):
        press(page, ".")
        expect_tick(page, tick)
        return picture(page)

    odd, even, odd_again = map(after_a_tick, (1, 2, 3))
    assert odd == odd_again != even
    page.emulate_media(reduced_motion="reduce")
    assert list(map(after_a_tick, (4, 5))) == [even, even]


def test_the_offline_file_has_the_look(page, play, tmp_path):
    world = dressed_yard()
    play(fortress.dumps(world))
    button(page, "Share").click()
    opener = page.get_by_role("dialog").get_by_text("Save the offline game")
    saved_by(page, opener).save_as(tmp_path / "index.html")
    player = page.context.new_page()
    player.goto((tmp_path / "index.html").as_uri())
    player.wait_for_function("canvas => canvas.width > 88", arg=board(player).element_handle())
    corner = board(player).evaluate("it => [...it.getContext('2d').getImageData(0, 0, 1, 1).data]")
    assert tuple(corner[:3]) == MapRenderer(world, 8).draw([]).getpixel((0, 0))
