"""A moderator's button does what it says, however old the page, and the page says what is so."""

import re

import pytest

from tests.support.people import Person


@pytest.fixture
def reported(ada, ben):
    fortress_id = ada.publish("Rude")["id"]
    ben.ask("POST", f"/fortresses/{fortress_id}/reports", reason="It insults me")
    return fortress_id


def buttons(moderator, path="/moderation"):
    """For each button's words, a function that presses it as the page then stood."""

    def press(route, form):
        fields = dict(re.findall(r'name="(\w+)" value="(\w+)"', form))
        return lambda: moderator.status(*route.split(), **fields)

    forms = re.findall(
        r'data-route="(\w+ /moderation[^"]+)"(.*?)</button>', moderator.page(path).text, re.DOTALL
    )
    return {form.rpartition(">")[2]: press(route, form) for route, form in forms}


def test_leaving_it_up_dismisses_the_reports(stranger, moderator, reported):
    assert buttons(moderator)["Leave it up"]() == 204
    assert moderator.names("/moderation/fortresses") == []
    assert stranger.status("GET", f"/fortresses/{reported}") == 200


def test_leaving_it_up_restores_nothing_and_reports_outlast_hiding(stranger, moderator, reported):
    stale = buttons(moderator)
    assert buttons(moderator)["Hide"]() == stale["Leave it up"]() == 204
    assert stranger.status("GET", f"/fortresses/{reported}") == 404
    for path in ("/moderation?pile=hidden", f"/f/{reported}"):
        assert "It insults me" in moderator.page(path).text
    assert buttons(moderator, "/moderation?pile=hidden")["Restore"]() == 204
    assert moderator.names("/moderation/fortresses") == []


def test_only_moderators_read_reports(ada, reported):
    assert "It insults me" not in ada.page(f"/f/{reported}").text


@pytest.mark.parametrize("meanwhile", ["hidden", "reworded"])
def test_only_what_the_moderator_saw_is_let_through(open_site, moderator, stranger, meanwhile):
    maker = Person(open_site(hold_new_posts=True)).in_a_new_browser()
    path = f"/fortresses/{maker.publish('Polite')['id']}"
    stale = buttons(moderator)
    if meanwhile == "hidden":
        stale["Hide"]()
    else:
        maker.ask("PATCH", path, name="Rude")
    assert stale["Let it through"]() == 409
    assert stranger.status("GET", path) == 404


def test_a_banned_makers_fortress_shows_its_true_state(stranger, moderator, reported):
    case = f"/moderation?fortress_id={reported}"
    buttons(moderator)["Hide"]()
    buttons(moderator, case)["Ban the maker"]()
    assert "It is hidden, and its maker is banned." in moderator.page(case).text
    for path in (case, "/moderation?pile=hidden", f"/f/{reported}"):
        assert list(buttons(moderator, path)) == ["Restore", "Lift the ban"]
    buttons(moderator, case)["Restore"]()
    assert stranger.status("GET", f"/fortresses/{reported}") == 404
    assert "hidden until" in moderator.page(case).text
    buttons(moderator, case)["Lift the ban"]()
    assert stranger.status("GET", f"/fortresses/{reported}") == 200
    assert "It is up, with no reports." in moderator.page(case).text


@pytest.mark.parametrize("blank", ["", "   ", "\N{ZERO WIDTH SPACE}\N{IDEOGRAPHIC SPACE}"])
def test_a_blank_report_or_token_name_is_refused(ada, reported, blank):
    for path, field in ((f"/fortresses/{reported}/reports", "reason"), ("/me/tokens", "name")):
        answer = ada.send("POST", path, **{field: blank})
        assert (answer.status_code, answer.json()["detail"]) == (
            422,
            f"{field}: write a few words here",
        )
