import json

from fortress.model.lines import SETTINGS
from fortress.text.titles import Title
from tests.support.requirements import ROOT


def test_the_text_tab_explains_every_title_and_setting():
    meanings = json.loads((ROOT / "frontend/src/studio/text/meanings.json").read_bytes())
    assert set(meanings["titles"]) == set(Title)
    assert set(meanings["settings"]) == set(SETTINGS)
