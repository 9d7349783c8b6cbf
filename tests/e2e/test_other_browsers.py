"""The main path in Firefox, and in WebKit, which is Safari's engine."""

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import fortress
from tests.support.other_browsers import firefox, webkit
from tests.support.texts import LEVEL_REPLAYS

ARROWS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT}


class Visitor:
    def __init__(self, driver, downloads):
        self.driver, self._downloads = driver, downloads

    def wait(self, condition):
        waiting = WebDriverWait(self.driver, 30, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def find(self, path):
        def shown():
            found = self.driver.find_elements(By.XPATH, path)
            return next((element for element in found if element.is_displayed()), None)

        return self.wait(shown)

    def click(self, words):
        self.find(f"//*[self::button or self::summary][normalize-space()='{words}']").click()

    def win(self, keys):
        self.find("//canvas[contains(@aria-label, 'You are at')]")
        ActionChains(self.driver).send_keys(*map(ARROWS.get, keys)).perform()
        self.find("//*[starts-with(text(), 'You win')]")

    def save(self, words, pattern):
        self.click(words)
        return self.wait(
            lambda: next((it for it in self._downloads.rglob(pattern) if it.stat().st_size), None)
        )


@pytest.fixture(params=[firefox, webkit])
def visitor(request, tmp_path):
    with request.param(tmp_path) as driver:
        driver.set_window_size(1366, 860)
        yield Visitor(driver, tmp_path)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # raised inside Selenium
def test_win_a_game_edit_a_draft_share_it_and_download_it(visitor, site):
    driver, game = visitor.driver, site.listed()["Cargo Bay"]["id"]
    first, second, *_ = LEVEL_REPLAYS["cargo-bay"]
    driver.get(site.url)
    visitor.find("//figure//canvas")

    driver.get(f"{site.url}/f/{game}/play")
    visitor.win(first)
    visitor.click("Next level")
    visitor.wait(lambda: not driver.find_elements(By.XPATH, "//button[.='Next level']"))
    visitor.win(second)

    driver.get(f"{site.url}/studio?remix={game}")
    name = visitor.find("//input[@aria-label='Name']")
    name.send_keys(Keys.END, " Junior")
    renamed = name.get_property("value")
    assert renamed.endswith(" Junior")

    visitor.click("Share")
    link = visitor.wait(lambda: visitor.find("//input[@aria-label='Link']").get_property("value"))
    text = visitor.save("Download", "*.txt")
    assert renamed in fortress.load(text).labels().values()
    offline = visitor.save("Save the offline game", "*.html")

    for address in (link, offline.as_uri()):
        driver.get("about:blank")
        driver.get(address)
        visitor.win(first)
        assert driver.execute_script(
            "return document.documentElement.textContent.includes(arguments[0])", renamed
        )
