from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fortress.cli.console import CommandError, announce_compiling, opened, progress_bar
from fortress.engine.inputs import resolve_seed
from fortress.extras import require_research
from fortress.model.characters import printable, quote
from fortress.model.fortress import RANDOM_SEED

if TYPE_CHECKING:
    from fortress.lab.ecosystem import Ecosystem

_MOST_STEPS = 10_000_000
_SPECIES_BYTES = 10_000


class Kind(StrEnum):
    TAG = "tag"
    CREATURES = "creatures"


def lab(
    kind: Annotated[
        Kind, typer.Argument(metavar="world", help="Coevolving pursuit, or creatures in 3D.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder with no results in it yet.")],
    seed: Annotated[
        str, typer.Option(help="Any text. Default: a random one.", show_default=False)
    ] = RANDOM_SEED,
    steps: Annotated[int, typer.Option(min=1, max=_MOST_STEPS, metavar="N")] = 10_000,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change a setting. Repeatable."),
    ] = None,
    species: Annotated[
        str | None, typer.Option(metavar="FILE", help="A species.json to start from.")
    ] = None,
) -> None:
    """Run one of the lab's worlds, in which evolution needs no fitness function."""
    require_research("matplotlib")
    values = dict(map(_read_setting, settings or ()))
    ecosystem = _start(kind, resolve_seed(seed), values, species)
    announce_compiling()
    from fortress.lab.result_files import write_results

    try:
        _require_no_results(out, ecosystem)
        out.mkdir(parents=True, exist_ok=True)
        with progress_bar() as show:
            while ecosystem.step < steps:
                ecosystem.advance_to(min(ecosystem.step + 1000, steps))
                show(ecosystem.step / steps)
        _require_no_results(out, ecosystem)  # another command may have finished meanwhile
        figures = write_results(out, kind, ecosystem)
    except OSError as failure:
        raise CommandError(
            printable(f"error: cannot write in {out}: {failure.strerror}")
        ) from failure
    known = (f"{name} {round(value, 1)}" for name, value in figures.items() if value is not None)
    print(
        printable(
            ", ".join([f"seed {ecosystem.setup.seed}", *known]) + f". See {out / 'summary.json'}"
        )
    )


def _require_no_results(folder: Path, ecosystem: "Ecosystem[Any, Any]") -> None:
    from fortress.lab.result_files import file_names
    from fortress.search.evolution.checkpoints import CHECKPOINT

    for name in (*file_names(ecosystem), CHECKPOINT):
        if (folder / name).exists():
            raise CommandError(
                printable(f"error: {folder} already holds {name}: give another folder")
            )


def _start(
    kind: Kind, seed: str, values: dict[str, str], file: str | None
) -> "Ecosystem[Any, Any]":
    from pydantic import ValidationError

    from fortress.lab import settings
    from fortress.lab.creatures import Creatures
    from fortress.lab.tag import Tag

    habitat = {
        name: values.pop(name)
        for name in settings.FOOD_SETTINGS
        if name in values and kind is Kind.CREATURES
    }
    setup: dict[str, object] = {"seed": seed, "settings": values}
    try:
        if kind is Kind.TAG:
            if file:
                raise CommandError("error: --species is for creatures only")
            return Tag(settings.TagSetup.model_validate(setup))
        setup["changes"] = [{"step": 0, "habitat": habitat}] if habitat else []
        if file:
            if values.keys() & {"wiring", "staging"}:
                raise CommandError("error: a species brings its own wiring, and needs no staging")
            with opened(file) as stream:
                setup["species"] = settings.read_species(stream.read(_SPECIES_BYTES))
        return Creatures(settings.CreaturesSetup.model_validate(setup))
    except ValidationError as faults:
        first = faults.errors()[0]
        known = settings.TagSettings if kind is Kind.TAG else settings.CreaturesSettings
        names = list(known.model_fields)
        if kind is Kind.CREATURES:
            names += settings.FOOD_SETTINGS
        unknown = f"there is no such setting: use one of {', '.join(names)}"
        cause = unknown if first["type"] == "extra_forbidden" else first["msg"]
        raise CommandError(printable(f"error: {first['loc'][-1]}: {cause}")) from None
    except ValueError as fault:
        raise CommandError(printable(f"{file}: error: {fault}")) from None


def _read_setting(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise CommandError(f"error: a setting is NAME=VALUE, not {quote(setting)}")
    return name.strip().lower().replace("-", "_"), value.strip().lower()
