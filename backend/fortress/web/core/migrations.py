from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

import fortress

_PACKAGE = Path(fortress.__file__).parent
# A wheel carries the migrations inside the package; a checkout has them at its root.
_PACKAGED = _PACKAGE / "migrations"
_FOLDER = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parents[1] / "migrations"


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    return config


def migrate(connection: Connection) -> None:
    command.upgrade(alembic_config(connection), "head")
