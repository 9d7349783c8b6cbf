"""What the pages say of a revision is stored with it."""

import hashlib

from sqlalchemy import select, update

from fortress.examples import load_examples
from fortress.web.fortresses.derived import descriptions
from fortress.web.fortresses.derived.redescribing import update_descriptions
from fortress.web.fortresses.tables import Revision
from tests.support.texts import ONE_CRATE, example


def test_a_change_of_what_is_said_takes_a_new_version():
    """If only an example has changed, pin the new digest under the same version."""
    said = "".join(map(descriptions.describe, load_examples().values()))
    digest = hashlib.sha256(said.encode()).hexdigest()[:12]
    assert (descriptions.VERSION, digest) == (1, "d905d3a0bcf0")


def test_another_releases_description_is_never_shown_and_is_replaced(ada, begin):
    game = ada.publish(text=ONE_CRATE.replace("- Crate", "- Barrel"))["id"]
    stored = select(Revision.description).order_by(Revision.fortress_serial)
    with begin() as database:
        before = database.scalars(stored).all()
        database.execute(update(Revision).values(description="{}", description_version=0))
    assert "Save Barrel to your backpack" in ada.page(f"/f/{game}").text
    with begin() as database:
        update_descriptions(database)
        assert database.scalars(stored).all() == before


def test_the_player_starts_from_the_fortress_that_is_downloaded(ada, ben):
    lender = ben.publish(text=example("crates"))["id"]
    form = ada.get(f"/fortresses/{lender}")["fortress"] | {"name": "</script>", "notes": "é\\"}
    form["entities"][1]["origin"] = f"{lender}/1"
    game = ada.ask("POST", "/fortresses", fortress=form)["id"]
    for tail in ("", "/play"):
        played = ada.page_data(f"/f/{game}{tail}")["fortress"]
        assert played == ada.get(f"/fortresses/{game}")["fortress"]
