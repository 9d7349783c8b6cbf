import sys

import typer

from fortress.cli.site import open_site


def export() -> None:
    """Print the site's open data set, as JSON Lines."""
    from fortress.web.dataset.export import export_lines

    hidden = sys.stdout.isatty() or not sys.stderr.isatty()
    with (
        open_site() as begin,
        typer.progressbar(export_lines(begin), hidden=hidden, file=sys.stderr) as pieces,
    ):
        sys.stdout.writelines(pieces)
