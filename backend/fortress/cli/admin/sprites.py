import sys
from pathlib import Path
from typing import Annotated

import typer

from fortress.cli.console import CommandError, progress_bar
from fortress.cli.site import open_site
from fortress.extras import SPRITE_MODULES, require_extra
from fortress.model.characters import printable
from fortress.work import finish


def train_sprites(
    encoder: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="The text encoder's files. Default: download them."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, metavar="N", help="How long to train.")] = 100,
) -> None:
    """Train the sprite generator on the library and the site's listed sprites."""
    require_extra("sprites", *SPRITE_MODULES, "huggingface_hub", "sklearn")
    from fortress.sprites.drawings import library
    from fortress.sprites.encoder import encoder_from_hub, encoder_in
    from fortress.sprites.training import Example, train
    from fortress.web.sprites.service import listed_sprites, store_generator

    with open_site() as begin:
        try:
            found = encoder_in(encoder) if encoder else encoder_from_hub()
        except (OSError, ValueError) as failure:
            raise CommandError(printable(f"error: {failure}")) from failure
        with begin() as database:
            published = [Example([name], sprite) for name, sprite in listed_sprites(database)]
        counts = f"{len(library())} sprites of the library and {len(published):,} of the site's"
        print(f"Training on {counts}. This takes about a minute.", file=sys.stderr)
        with progress_bar() as report:
            generator = finish(train(found, library(), published, rounds), report)
        with begin() as database:
            store_generator(database, generator)
    print("The generator is stored. The site uses it from now on, with no restart.")


def forget_sprites() -> None:
    """Delete the sprite generator. The library still gives sprites."""
    from fortress.web.sprites.service import forget_generator

    with open_site() as begin, begin() as database:
        forget_generator(database)
    print("The site has no sprite generator now.")
