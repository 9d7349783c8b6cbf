import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit

from fastapi import Depends, Request
from platformdirs import user_data_path
from pydantic import AnyUrl, Field, UrlConstraints, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url

LogFormat = Literal["text", "json"]
SmtpUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["smtp", "smtps"], host_required=True)]

_COUNTERS = r"^(off$|memory://|(rediss?|redis\+(unix|cluster|sentinel))://)"
# Such a character ends the host, so a part of the password would be taken for the host or port.
_CUT_PASSWORD = re.compile(r"\w+://[^/?#]+[/?#].*@")


class Settings(BaseSettings):
    """Each is read from the environment variable FORTRESS_ + its name."""

    # Addresses may hold passwords, so no error and no repr shows one.
    model_config = SettingsConfigDict(
        env_prefix="FORTRESS_", env_ignore_empty=True, hide_input_in_errors=True
    )

    base_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    database_url: str | None = Field(default=None, repr=False)
    data_dir: Path | None = None
    hold_new_posts: bool = False
    log_format: LogFormat = "text"
    mail_from: str = Field(default="Amorphous Fortress <noreply@localhost>", pattern=r"^.+@.+$")
    rate_limits: str = Field(default="memory://", pattern=_COUNTERS, repr=False)
    smtp_url: SmtpUrl | None = Field(default=None, repr=False)
    worker_processes: int | None = Field(default=None, ge=1)

    @field_validator("rate_limits", "smtp_url", mode="before")
    @classmethod
    def _check_escapes(cls, address: object) -> object:
        if isinstance(address, str) and _CUT_PASSWORD.match(address):
            raise ValueError("in a password, write / as %2F, ? as %3F, # as %23 and @ as %40")
        return address

    @field_validator("rate_limits")
    @classmethod
    def _check_port(cls, address: str) -> str:
        try:
            if address.startswith(("redis:", "rediss:")):
                _ = urlsplit(address).port
        except ValueError:  # whose message repeats what may be a password
            raise ValueError("it must look like redis://:password@host:port") from None
        return address

    @field_validator("smtp_url")
    @classmethod
    def _check_sign_in(cls, url: AnyUrl | None) -> AnyUrl | None:
        if url and not unquote(f"{url.username}{url.password}").isascii():
            raise ValueError("its user and password must be in ASCII")
        return url

    @property
    def data_folder(self) -> Path:
        """Raises RuntimeError if it lies in a home, and this user has none."""
        return (self.data_dir or user_data_path("amorphous-fortress")).expanduser()

    @property
    def database(self) -> URL:
        if self.database_url is None:
            return URL.create("sqlite", database=str(self.data_folder / "fortress.db"))
        url = make_url(self.database_url)
        # Hosting services hand out postgres:// addresses, which SQLAlchemy does not know.
        return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def base_url_of(request: Request) -> str:
    """Where visitors find the site, with no slash at the end."""
    return str(settings_of(request).base_url or request.base_url).rstrip("/")


def is_secure(request: Request) -> bool:
    """Whether the visitor uses HTTPS, by the word of either the settings or the proxy."""
    configured = settings_of(request).base_url or ""
    return request.scope["scheme"] == "https" or configured.startswith("https:")


async def _settings(request: Request) -> Settings:
    return settings_of(request)


Configured = Annotated[Settings, Depends(_settings)]
