import io
from dataclasses import asdict

from PIL import Image, ImageColor

import fortress
from tests.support.looks import LOOK
from tests.support.texts import ONE_CRATE, POND

TEXT = f"{ONE_CRATE}\n{LOOK}"
WORLD = fortress.parse(TEXT)


def test_a_published_look_is_kept_and_is_in_its_pictures(ada):
    page = f"/f/{ada.publish(text=TEXT)['id']}"
    form = ada.get(page.replace("/f/", "/fortresses/"))["fortress"]
    assert fortress.from_json(form | {"parent": ""}) == WORLD
    assert "#e01030" in ada.client.get(page).text
    assert "url(#floor)" in ada.client.get(f"{page}/map.svg").text
    with Image.open(io.BytesIO(ada.client.get(f"{page}/preview.png").content)) as preview:
        assert ImageColor.getrgb("#e01030") in {colour for _, colour in preview.getcolors(9999)}


def test_a_palette_that_is_no_colour_is_not_published(ada):
    form = fortress.to_json(WORLD) | {"palette": [{"name": "red", "value": '"/><script>'}]}
    assert ada.send("POST", "/fortresses", fortress=form).status_code == 422


def test_the_backpack_keeps_frames_and_turning(ada):
    item = ada.ask("POST", "/backpack", text=TEXT, glyph="*")["id"]
    into = asdict(fortress.parse(POND))
    world = fortress.from_json(ada.ask("POST", f"/backpack/{item}/imports", into=into)["fortress"])
    assert world.entity("*").sprite == WORLD.entity("*").sprite
