from dataclasses import replace

import fortress
from fortress.cli.terminal.views import map_view
from fortress.render.screenful import visible_map
from fortress.render.text import draw_text
from tests.support.texts import ONE_CRATE

WORLD = fortress.parse(ONE_CRATE)
FRAMES = list(fortress.run(WORLD, "1", 4, inputs="RRRR"))


def test_a_covered_target_is_listed_below_the_map():
    assert draw_text(WORLD, FRAMES[0].instances).splitlines()[4:] == []
    assert draw_text(WORLD, FRAMES[-1].instances).splitlines()[4:] == ["* on X at 6, 1"]


def test_the_terminal_underlines_what_stands_on_a_target():
    def underlined(world, frame):
        text = map_view(world, frame, 1, 1, visible_map(world))
        return [text.plain[span.start] for span in text.spans if "underline" in span.style]

    assert underlined(WORLD, FRAMES[0]) == []
    assert underlined(WORLD, FRAMES[-1]) == ["*"]
    assert underlined(replace(WORLD, wrap=True), FRAMES[-1]) == ["*"]
