from pathlib import Path
from typing import Annotated, Literal

from fastapi import Depends, Request
from platformdirs import user_data_path
from pydantic import AnyUrl, Field, UrlConstraints
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url

LogFormat = Literal["text", "json"]
SmtpUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["smtp", "smtps"], host_required=True)]


class Settings(BaseSettings):
    """Each is read from the environment variable FORTRESS_ + its name."""

    model_config = SettingsConfigDict(env_prefix="FORTRESS_", env_ignore_empty=True)

    base_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    database_url: str | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("amorphous-fortress"))
    hold_new_posts: bool = False
    log_format: LogFormat = "text"
    mail_from: str = Field(default="Amorphous Fortress <noreply@localhost>", pattern=r"^.+@.+$")
    rate_limits: str = Field(default="memory://", pattern=r"^(off$|memory://|redis)")
    smtp_url: SmtpUrl | None = None

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_dir.expanduser() / "fortress.db"))
        url = make_url(self.database_url)
        # Hosting services hand out postgres:// addresses, which SQLAlchemy does not know.
        return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def base_url_of(request: Request) -> str:
    """Where visitors find the site, with no slash at the end."""
    return str(settings_of(request).base_url or request.base_url).rstrip("/")


Configured = Annotated[Settings, Depends(settings_of)]
