import html
import io
import re

import pytest
from fastapi.testclient import TestClient
from PIL import Image, ImageColor

from fortress.model.vocabulary import BOARD, FONTS
from fortress.web.app import create_app
from tests.support.texts import HOSTILE, MARKUP, ONE_CRATE, filled_map


def preview_address(client, receipt):
    return re.search(r'og:image" content="([^"]+)"', client.get(f"/f/{receipt['id']}").text)[1]


def preview(client, receipt):
    return Image.open(io.BytesIO(client.get(preview_address(client, receipt)).content))


def test_a_link_preview_shows_the_starting_map(client, publish):
    picture = preview(client, publish())
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    # Eight by four cells of 144 pixels, centred.
    corners = [picture.getpixel((26 + 144 * x, 29 + 144)) for x in range(3)]
    assert corners == list(map(ImageColor.getrgb, [BOARD.wall, BOARD.controlled, BOARD.floor]))


def test_a_preview_is_drawn_in_every_font_at_the_largest_size_with_any_glyph(client, publish):
    cast = "a\n-- NODES --\n0: idle\n\n🐺\n-- NODES --\n0: idle\n\n"
    for font in FONTS:
        text = f"-- FORTRESS --\nfont: {font}\n\n{cast}{filled_map('a', 64, 64)}"
        picture = preview(client, publish(text=text.replace("#a", "#🐺")))
        first, second = (picture.crop((x, 67, x + 8, 75)) for x in (352, 360))
        assert min(len(first.getcolors()), len(second.getcolors())) > 1
        assert first.tobytes() != second.tobytes()


def test_a_preview_is_named_by_the_address_that_is_set(settings, publish):
    settings = settings.model_copy(update={"base_url": "https://fortress.example/"})
    with TestClient(create_app(settings)) as client:
        assert preview_address(client, publish()).startswith("https://fortress.example/f/")


@pytest.mark.parametrize("path", ["embed", "offline.html"])
def test_markup_is_escaped(client, publish, path):
    text = client.get(f"/f/{publish(text=HOSTILE)['id']}/{path}").text
    assert (html.escape(MARKUP) in text, "<b>" in text) == (True, False)


def test_an_offline_file_names_no_other_file_and_no_parent(stateless):
    text = ONE_CRATE.replace("seed: 7", "parent: secret234567")
    answer = stateless.post("/api/v1/offline-pages", json={"text": text})
    assert answer.headers["content-disposition"].endswith("One-Crate.html")
    assert set(re.findall(r'(?:src="|href="|url\()(.{5})', answer.text)) == {"data:"}
    assert "secret234567" not in answer.text
