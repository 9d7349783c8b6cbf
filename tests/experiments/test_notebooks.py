import json
import re
from dataclasses import replace

import nbformat
import pytest
from nbclient import NotebookClient

import fortress
from fortress.examples import load_examples
from tests.support.requirements import ROOT


@pytest.mark.slow
def test_the_worked_notebook_runs(tmp_path):
    notebook = nbformat.read(ROOT / "docs/wolves.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = [output["data"] for output in outputs if "data" in output]
    html = "".join(data.get("text/html", "") for data in shown)
    assert all(tag in html for tag in ("<img", "<table", "<iframe"))
    assert any("image/png" in data for data in shown)
    before, after = re.search(r"before: (\d+)%, after: (\d+)%", json.dumps(outputs)).groups()
    assert (int(before), int(after) >= 90) == (0, True)


def test_every_example_has_a_short_repr_and_shows_its_map():
    for world in load_examples().values():
        assert world.name in repr(world)
        assert len(repr(world)) < 250
        assert world._repr_html_().startswith('<img src="data:image/svg+xml')


def test_a_faulty_world_shows_only_its_repr_and_a_name_stays_text():
    world = replace(fortress.example("crates"), name='"><b>\x1b')
    assert world._repr_html_() is None
    assert "\x1b" not in repr(world)
    world = replace(world, name='"><b>')
    assert "<b>" not in world._repr_html_() + fortress.show(world)._repr_html_()


@pytest.mark.parametrize("options", [{"level": 9}, {"numbers": {"x": 1}}, {"tick": -1}])
def test_a_run_that_cannot_be_shown_is_refused(options):
    with pytest.raises(ValueError, match=r"level 9|\"x\"|tick"):
        fortress.show(fortress.example("crates"), **options)
