import json
import re
import runpy
import shlex
import subprocess
import sys

import pytest
import typer

import fortress
from fortress import envs
from fortress.cli import app
from fortress.lab import settings as lab
from fortress.model import vocabulary
from fortress.model.lines import SETTINGS
from fortress.search.config import Config
from fortress.search.evolution.measures import MEASURES
from fortress.text import read
from fortress.web.app import create_app
from fortress.web.compiler.schemas import FortressInput
from fortress.web.compiler.service import compile_input
from fortress.web.core.settings import Settings
from tests.support.requirements import ROOT
from tests.support.sampling import sampled

PAGES = {path.name: path for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}


def text_of(doc):
    return PAGES[doc].read_text(encoding="utf-8")


def blocks(doc, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(doc), re.DOTALL)


def command_words(group=None, prefix="fortress"):
    for name, command in (group or typer.main.get_command(app)).commands.items():
        yield f"{prefix} {name}"
        yield from (flag for one in command.params for flag in one.opts if flag.startswith("--"))
        if hasattr(command, "commands"):
            yield from command_words(command, f"{prefix} {name}")


def routes():
    for path, operations in create_app().openapi()["paths"].items():
        yield from (f"{method.upper()} {path.removeprefix('/api/v1')}" for method in operations)


def diagnostic_codes():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "backend").rglob("*.py"))
    yield from re.findall(r'\b(?:error|warning|note|undefined)\(\s*"([a-z0-9-]+)"', source)
    yield from (f"unknown-{what}" for what in re.findall(r'\bunknown\("(\w+)"', source))


@pytest.mark.parametrize(
    ("doc", "names"),
    [
        ("rules.md", [*vocabulary.ACTIONS, *vocabulary.CONDITIONS, *vocabulary.GOALS]),
        ("rules.md", vocabulary.ENDS),
        (
            "text-format.md",
            [*SETTINGS, *vocabulary.PALETTE, *vocabulary.FONTS, *diagnostic_codes()],
        ),
        ("commands-and-python.md partner.md experiments.md", [*fortress.__all__, *command_words()]),
        ("research.md", [*Config.model_fields, *MEASURES, *envs.__all__]),
        ("rest.md partner.md lab.md", list(routes())),
        (
            "lab.md",
            [
                *lab.TagSettings.model_fields,
                *lab.CreaturesSettings.model_fields,
                *lab.FOOD_SETTINGS,
            ],
        ),
        ("deployment.md", [f"FORTRESS_{name.upper()}" for name in Settings.model_fields]),
    ],
)
def test_every_public_name_is_documented(doc, names):
    text = "".join(map(text_of, doc.split()))
    assert [name for name in names if not re.search(rf"`{re.escape(name)}[` (]", text)] == []


@pytest.mark.parametrize("doc", ["README.md", "text-format.md"])
def test_the_example_fortress_is_sound(doc):
    (text,) = blocks(doc, "text")
    assert read(text).diagnostics == []


def worked_example(number):
    reading = read(blocks("rules.md", "text")[number])
    assert reading.diagnostics == []
    return reading.fortress


def test_the_worked_snake_turns_grows_and_is_lost_at_a_wall():
    *_, last = fortress.run(worked_example(0), seed=1, inputs="...D.....")
    (head,) = (one for one in last.instances if one.glyph == "@")
    assert (last.status, last.tick, head.x, head.y) == ("lost", 7, 6, 4)
    assert last.numbers["length"] >= 4


def test_the_worked_glider_is_back_after_24_ticks():
    frames = fortress.run(worked_example(1), ticks=24)
    alive = [{(one.x, one.y) for one in frame.instances if one.glyph == "O"} for frame in frames]
    assert alive[4] == {(x + 1, y + 1) for x, y in alive[0]}
    assert [tick for tick, cells in enumerate(alive) if cells == alive[0]] == [0, 24]


def test_the_example_json_is_a_sound_fortress_in_full():
    (example,) = map(json.loads, blocks("rest.md", "json"))
    compiled = compile_input(FortressInput(fortress=example)).model_dump(mode="json")
    assert (compiled["fortress"], compiled["diagnostics"]) == (example, [])


@pytest.mark.parametrize(
    ("doc", "printed"),
    [
        ("README.md", r"^0\.\d+$"),
        ("commands-and-python.md", r"4 won 5$"),
        ("research.md", "^won "),
        ("experiments.md", r"60 +0\.0"),
        ("partner.md", "guess from 6 keys"),
    ],
)
def test_the_example_program_runs(doc, printed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "crate.txt").write_text(blocks("README.md", "text")[0])
    (tmp_path / "backend").symlink_to(ROOT / "backend")
    (tmp_path / "example.py").write_text(blocks(doc, "python")[0])
    runpy.run_path("example.py")
    assert re.search(printed, capsys.readouterr().out)


@pytest.mark.parametrize("doc", sampled(["README.md", "lab.md", "research.md"], quick=1))
def test_the_example_commands_run(doc, tmp_path):
    (tmp_path / "crate.txt").write_text(blocks("README.md", "text")[0])
    commands = re.findall(r"(?m)^uv run (fortress (?!serve|watch).*)", "".join(blocks(doc, "sh")))
    assert len(commands) >= 2
    for command in commands:
        words = shlex.split(command, comments=True)
        subprocess.run(
            [sys.executable, "-m", *words], cwd=tmp_path, check=True, capture_output=True
        )


@pytest.mark.parametrize("doc", PAGES)
def test_links_lead_somewhere(doc):
    for file, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", text_of(doc)):
        target = PAGES[doc].parent / (file or doc)
        assert target.is_file()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            plain = (re.sub(r"[^\w -]", "", heading.lower()) for heading in headings)
            assert anchor in [heading.replace(" ", "-") for heading in plain]
