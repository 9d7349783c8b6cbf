"""Strings that cannot be guessed."""

import hashlib
import re
import secrets

# Without look-alikes, and without vowels, so that an id spells nothing. Twelve make 57 bits.
_ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 12


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    """Ask before a look-up, since PostgreSQL fails on a NUL."""
    return re.fullmatch(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}", text) is not None


def new_token() -> str:
    return secrets.token_urlsafe()


def digest(text: str) -> str:
    """What is stored for a token. It is 256 random bits, so unlike a password it needs no salt."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
