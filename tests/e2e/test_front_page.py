import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.studio import button

_SET_HIDDEN = "value => Object.defineProperty(document, 'hidden', {value, configurable: true})"


def moves(page):
    """Whether the world at the top changes in the next two seconds."""
    canvas = page.locator(".showcase canvas")
    before = canvas.evaluate("canvas => canvas.toDataURL()")
    page.clock.run_for(2000)
    return canvas.evaluate("canvas => canvas.toDataURL()") != before


def test_it_opens_on_a_world_that_runs_only_while_it_can_be_seen(page, site):
    page.clock.install()
    page.goto(site.url)
    expect(page.locator(".showcase canvas")).to_be_in_viewport(ratio=1)
    assert moves(page)
    assert accessibility_faults(page) == []
    page.evaluate(_SET_HIDDEN, True)
    assert not moves(page)
    page.evaluate(_SET_HIDDEN, False)
    assert moves(page)
    page.get_by_role("link", name="Search").click()
    expect(page.locator(".showcase")).not_to_be_in_viewport()
    assert not moves(page)
    button(page, "Stop").click()
    expect(page.locator("canvas")).to_have_count(0)


@pytest.mark.parametrize("setting", [{"reduced_motion": "reduce"}, {"java_script_enabled": False}])
def test_the_world_is_a_still_under_reduced_motion_or_with_no_scripts(new_context, site, setting):
    page = new_context(**setting).new_page()
    page.goto(site.url, wait_until="networkidle")
    expect(page.locator(".showcase img")).to_be_in_viewport(ratio=1)
    expect(page.locator("canvas")).to_have_count(0)
    expect(button(page, "Run")).to_have_count(int("reduced_motion" in setting))
