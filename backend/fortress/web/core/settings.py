from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url


class Settings(BaseSettings):
    """Each is read from the environment variable FORTRESS_ + its name."""

    model_config = SettingsConfigDict(env_prefix="FORTRESS_", env_ignore_empty=True)

    base_url: str | None = None
    database_url: str | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("amorphous-fortress"))

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir.expanduser() / "fortress.db"))
        url = make_url(self.database_url)
        # Hosting services hand out postgres:// addresses, which SQLAlchemy does not know.
        return url.set(drivername="postgresql") if url.drivername == "postgres" else url


async def _base_url(request: Request) -> str:
    return str(request.app.state.settings.base_url or request.base_url).rstrip("/")


# Where visitors find the site, with no slash at the end.
BaseUrl = Annotated[str, Depends(_base_url)]
